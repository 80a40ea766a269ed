//! A script's calls into commands.

use super::arguments::{Arguments, Options, is_not};
use super::values::var;
use super::verbs::{ANNOUNCE, END_CUTSCENE};
use crate::load::{behaviour, body_size, level, rest, speed};
use crate::map::{DAYLIGHT, Flag, Lamp, Npc, Voice, WarpTarget, WeatherKind, light_colour};
use crate::sim::save::{AUTOSAVE, AddedNpc, AddedPage, Ending, WidgetContent};
use crate::sim::tasks::atmosphere::AtmosphereChange;
use crate::sim::tasks::command::{CameraMove, Command, NamedTile, SlotRequest};
use crate::sim::tasks::query::Query;
use crate::sim::ui::message::Dialogue;
use crate::sim::ui::prompt::Question;
use crate::sim::ui::widgets::WidgetChange;
use mlua::{Error, Result, Value};

const MOST_CHOICES: usize = 64;
const MOST_ARGUMENTS: usize = 64;
const MOST_SCALE: f64 = 64.0;
/// In pixels.
const USUAL_SHAKE: f64 = 4.0;
const HARDEST_SHAKE: f64 = 256.0;
/// How many letters an answer can have, unless the script says, and at most.
const USUAL_LETTERS: f64 = 16.0;
const MOST_LETTERS: f64 = 256.0;

/// The command that a call of `verb` asks for.
pub(super) fn command(verb: &str, call: &mut Arguments) -> Result<Command> {
    Ok(match verb {
        "say" => Command::Say(dialogue(call.text()?, &call.options()?)?),
        "choose" => Command::Say(choice(call)?),
        "ask" => Command::Say(question(call)?),
        ANNOUNCE => Command::Announce(call.name()?, call.or(1)?),
        "wait" => Command::Wait(call.seconds(0.0)?),
        "walk" => Command::Walk(call.name()?, call.keyword()?, call.or(1)?),
        "walk_to" => Command::WalkTo(call.name()?, call.cell()?),
        "face" => Command::Face(call.name()?, call.name()?),
        "wait_key" => Command::WaitKey(call.optional(|call| call.seconds(0.0))?),
        "warp" => Command::Warp(call.optional(Arguments::path)?, call.optional(target)?),
        "give" => {
            let command = Command::Give(call.name()?, call.or(1)?);
            // The prelude acts on it.
            call.options()?.get("quiet", Arguments::boolean)?;
            command
        }
        "take" => Command::Take(call.name()?, call.or(1)?),
        "set_flag" => Command::SetFlag(Flag { name: call.name()?, on: call.or(true)? }),
        "set_var" => Command::SetVar(call.name()?, call.optional(var)?),
        "set_tile" => Command::SetTile {
            layer: call.name()?,
            cell: call.cell()?,
            tile: call
                .optional(|call| Ok(NamedTile { tileset: call.name()?, id: call.next()? }))?,
        },
        "add_npc" => {
            let (name, cell, options) = (call.name()?, call.cell()?, call.options()?);
            let level = options.get("level", |option| option.parsed(level))?;
            Command::AddNpc { name, cell, level, npc: Box::new(npc(&options)?) }
        }
        "join" => Command::Join(call.name()?),
        "leave" => Command::Leave(call.name()?),
        "remove_npc" => Command::RemoveNpc(call.name()?),
        "show" | "hide" => Command::Show(call.name()?, verb == "show"),
        "set_sprite" => Command::SetSprite(call.name()?, call.path()?),
        "camera" => Command::Camera(camera_move(call)?, call.seconds(0.5)?),
        "pan" => Command::Camera(CameraMove::By(call.pair()?.into()), call.seconds(0.5)?),
        "fade_out" | "fade_in" => Command::Fade(verb == "fade_out", call.seconds(0.5)?),
        "picture" | "label" | "panel" | "change" => {
            Command::Widget(call.name()?, Box::new(widget(verb, call)?))
        }
        "erase" => Command::Erase(call.name()?, call.seconds(0.0)?),
        "sound" => Command::Sound(call.path()?),
        "music" => Command::Music(call.optional(Arguments::path)?),
        "print" => Command::Print(call.text()?),
        "end_game" => Command::End(Ending::Won),
        "lose_game" => Command::End(Ending::Defeated),
        "save_game" => Command::Slots(SlotRequest::Save(call.optional(slot)?)),
        "load_game" => Command::Slots(SlotRequest::Load(call.optional(slot)?)),
        "has_save" => Command::Slots(SlotRequest::Exists(call.optional(slot)?)),
        "cutscene" => match call.next()? {
            Value::Function(_) => Command::BeginCutscene,
            other => return Err(is_not(&other, "a function")),
        },
        END_CUTSCENE => Command::EndCutscene,
        _ => {
            if let Some(change) = atmosphere(verb, call)? {
                Command::Atmosphere(change, call.seconds(0.5)?)
            } else if let Some(query) = query(verb, call)? {
                Command::Query(query)
            } else {
                host_call(verb, call)?
            }
        }
    })
}

fn atmosphere(verb: &str, call: &mut Arguments) -> Result<Option<AtmosphereChange>> {
    let light = |call: &mut Arguments| call.colour().map(light_colour);
    Ok(Some(match verb {
        "ambient" => AtmosphereChange::Ambient(light(call)?),
        "light" => AtmosphereChange::Lamp {
            who: call.name()?,
            radius: call.within(0.0, Lamp::LONGEST_RADIUS)?,
            colour: call.optional(light)?,
        },
        "weather" => {
            let kind = call.optional(Arguments::keyword)?.unwrap_or(WeatherKind::None);
            let strength = call.optional(|call| call.within(0.0, WeatherKind::MOST_STRENGTH))?;
            AtmosphereChange::Weather(kind.at(strength.unwrap_or(1.0)))
        }
        "tint" => AtmosphereChange::Tint(call.optional(light)?.unwrap_or(DAYLIGHT)),
        "flash" => AtmosphereChange::Flash(call.optional(Arguments::colour)?.unwrap_or([255; 4])),
        "shake" => AtmosphereChange::Shake(
            call.optional(|call| call.within(0.0, HARDEST_SHAKE))?.unwrap_or(USUAL_SHAKE),
        ),
        _ => return Ok(None),
    }))
}

fn query(verb: &str, call: &mut Arguments) -> Result<Option<Query>> {
    Ok(Some(match verb {
        "count" => Query::Count(call.name()?),
        "flag" => Query::Flag(call.name()?),
        "var" => Query::Var(call.name()?),
        "position" => Query::Position(call.name()?),
        "facing" => Query::Facing(call.name()?),
        "level_of" => Query::Level(call.name()?),
        "blocked" => Query::Blocked(call.cell()?),
        "npc_at" => Query::NpcAt(call.cell()?),
        "npcs" => Query::Npcs,
        "party" => Query::Party,
        "property" if call.is_number_next() => Query::CellProperty(call.cell()?, call.name()?),
        "property" => Query::Property(call.optional(Arguments::name)?, call.name()?),
        "key_down" => Query::KeyDown(call.keyword()?),
        "play_time" => Query::PlayTime,
        _ => return Ok(None),
    }))
}

fn host_call(verb: &str, call: &mut Arguments) -> Result<Command> {
    if !call.sandbox.host_calls.iter().any(|name| name == verb) {
        return Err(Error::runtime("there is no such verb"));
    }
    if call.values.len() > MOST_ARGUMENTS {
        return Err(Error::runtime(format!("the limit is {MOST_ARGUMENTS} arguments")));
    }
    Ok(Command::Call(verb.to_owned(), call.rest(|call| call.optional(var))?))
}

fn camera_move(call: &mut Arguments) -> Result<CameraMove> {
    if call.is_number_next() {
        return Ok(CameraMove::To(call.pair()?.into()));
    }
    Ok(CameraMove::Follow(call.optional(Arguments::name)?.unwrap_or_else(|| "hero".to_owned())))
}

/// The number of a slot, from 0.
fn slot(call: &mut Arguments) -> Result<usize> {
    call.parsed(|name| match name.parse::<usize>() {
        Ok(number @ 1..=AUTOSAVE) => Ok(number - 1),
        _ if name.eq_ignore_ascii_case("auto") => Ok(AUTOSAVE),
        _ => Err(format!("{name} is not a slot: those are 1 to {AUTOSAVE}, and \"auto\"")),
    })
}

fn target(call: &mut Arguments) -> Result<WarpTarget> {
    if call.is_string_next() {
        call.name().map(WarpTarget::Named)
    } else {
        call.cell().map(WarpTarget::Cell)
    }
}

fn dialogue(text: String, options: &Options) -> Result<Dialogue> {
    let voice = Voice {
        speaker: options.get("speaker", Arguments::text)?,
        portrait: options.get("portrait", Arguments::path)?,
    };
    Ok(Dialogue { text, voice, ..Dialogue::default() })
}

fn choice(call: &mut Arguments) -> Result<Dialogue> {
    let text = call.text()?;
    let choices = call.list(MOST_CHOICES, "choices")?.rest(Arguments::name)?;
    let options = call.options()?;
    let first = options.get("default", |option| option.within(1.0, choices.len() as f64))?;
    Ok(Dialogue {
        first_choice: first.map_or(0, |number| number as usize - 1),
        cancel: options.get("cancel", Arguments::next)?,
        choices,
        ..dialogue(text, &options)?
    })
}

fn question(call: &mut Arguments) -> Result<Dialogue> {
    let text = call.text()?;
    let options = call.options()?;
    let question = Question {
        most_letters: options
            .get("max", |option| option.within(1.0, MOST_LETTERS))?
            .unwrap_or(USUAL_LETTERS) as usize,
        default: options.get("default", Arguments::text)?.unwrap_or_default(),
    };
    Ok(Dialogue { question: Some(question), ..dialogue(text, &options)? })
}

fn widget(verb: &str, call: &mut Arguments) -> Result<WidgetChange> {
    let content = match verb {
        "picture" => Some(WidgetContent::Picture(call.path()?)),
        "label" => Some(WidgetContent::Label(call.text()?)),
        "panel" => Some(WidgetContent::Panel),
        _ => None,
    };
    let options = call.options()?;
    let seconds = |key: &str| options.get(key, |option| option.seconds(0.0));
    // A bar that shows a number below zero is just empty.
    let length = |key: &str| options.get(key, |option| Ok(option.coordinate()?.max(0.0)));
    Ok(WidgetChange {
        content,
        anchor: options.get("anchor", Arguments::keyword)?,
        on: options.get("on", Arguments::name)?.map(|who| who.to_lowercase()),
        z: options.get("z", Arguments::next)?,
        x: options.get("x", Arguments::coordinate)?,
        y: options.get("y", Arguments::coordinate)?,
        width: length("width")?,
        height: length("height")?,
        scale: options.get("scale", |option| option.within(0.0, MOST_SCALE))?,
        opacity: length("opacity")?.map(|opacity| opacity.min(1.0)),
        colour: options.get("color", Arguments::colour)?,
        has_window: options.get("window", Arguments::boolean)?,
        time: seconds("seconds")?.unwrap_or_default(),
        life: seconds("lasts")?,
    })
}

fn npc(options: &Options) -> Result<AddedNpc> {
    let plain = Npc::default();
    let page = AddedPage {
        trigger: options.get("trigger", Arguments::keyword)?,
        speaker: options.get("speaker", Arguments::text)?,
        portrait: options.get("portrait", Arguments::path)?,
        script: options.get("script", Arguments::path)?,
        ..AddedPage::default()
    };
    let cells_a_second = |option: &mut Arguments| speed(option.next()?).map_err(Error::runtime);
    Ok(AddedNpc {
        sprite: options.get("sprite", Arguments::path)?,
        facing: options.get("facing", Arguments::keyword)?.unwrap_or(plain.facing),
        speed: options.get("speed", cells_a_second)?.unwrap_or(plain.speed),
        behaviour: options.get("move", |option| option.parsed(behaviour))?.unwrap_or_default(),
        rest: options.get("rest", |option| option.parsed(rest))?,
        solid: options.get("solid", Arguments::boolean)?.unwrap_or(plain.solid),
        say: options.get("say", Arguments::text)?,
        pages: if page == AddedPage::default() { Vec::new() } else { vec![page] },
        tile_of: None,
        size: options.get("size", |option| option.parsed(body_size))?.unwrap_or_default(),
    })
}
