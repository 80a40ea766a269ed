//! The menu, and the screen at the end of a game, as a list with a cursor.
//!
//! The host writes out each page, and does what a chosen entry asks for.

use super::ListCursor;
use crate::load::Word;
use crate::sim::Key;
use crate::sim::input::Press;
use crate::sim::save::Ending;
use crate::text::RichText;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Page {
    Title,
    Main,
    Items,
    Save,
    Load,
    Settings,
    Controls,
    Licenses,
    End(Ending),
    /// Asks whether to save over this slot.
    AskReplace(usize),
    AskQuit,
    /// Asks whether a file may replace slots.
    AskImport,
}

impl Page {
    /// A question starts on No, so that one press too many loses nothing.
    fn first_row(self) -> usize {
        usize::from(matches!(self, Self::AskReplace(_) | Self::AskQuit | Self::AskImport))
    }
}

/// What choosing an entry does.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Nothing,
    Back,
    Open(Page),
    /// Saves in this slot, or if it holds a save asks first.
    PickSave(usize),
    Save(usize),
    Load(usize),
    /// Uses the item on this row.
    Use(usize),
    /// Runs the script of this one of the game's own entries.
    Run(usize),
    Change(Setting),
    Rebind(Option<Key>),
    ExportSaves,
    PickImport,
    Import,
    ShowLicenses,
    /// Leaves the title screen for a new game.
    Begin,
    Retry,
    Restart,
    Quit,
}

/// One line of a page: a label, and a value at its right.
pub(crate) struct Entry {
    pub label: RichText,
    pub value: RichText,
    /// What is shown under the page while the cursor is on it.
    pub description: RichText,
    pub is_dimmed: bool,
    pub action: Action,
}

/// A preference that the left and right keys change too.
#[derive(Clone, Copy)]
pub(crate) enum Setting {
    Volume,
    Language,
    Fullscreen,
    Vsync,
}

#[derive(Clone, Copy)]
struct OpenPage {
    page: Page,
    cursor: ListCursor,
}

impl OpenPage {
    fn new(page: Page) -> Self {
        let mut cursor = ListCursor::default();
        cursor.move_to(page.first_row());
        Self { page, cursor }
    }
}

/// The open page, and those that it was opened from. The world waits while it is open.
pub(crate) struct Menu {
    shown: OpenPage,
    parents: Vec<OpenPage>,
    pub title: RichText,
    /// It is empty until the host has written the page out.
    pub entries: Vec<Entry>,
    /// How the last action went.
    pub notice: Option<Word>,
}

impl Menu {
    pub(super) fn new(page: Page) -> Self {
        let shown = OpenPage::new(page);
        Self {
            shown,
            parents: Vec::new(),
            title: RichText::default(),
            entries: Vec::new(),
            notice: None,
        }
    }

    pub(crate) fn page(&self) -> Page {
        self.shown.page
    }

    pub(crate) fn cursor(&self) -> ListCursor {
        self.shown.cursor
    }

    /// The page that it was opened with.
    fn root(&self) -> Page {
        self.parents.first().unwrap_or(&self.shown).page
    }

    /// How the game has ended, if this is its end and not a pause in it.
    pub(crate) fn ending(&self) -> Option<Ending> {
        if let Page::End(ending) = self.root() { Some(ending) } else { None }
    }

    pub(crate) fn is_title(&self) -> bool {
        self.root() == Page::Title
    }

    pub(crate) fn open(&mut self, page: Page) {
        self.parents.push(self.shown);
        self.entries.clear();
        self.shown = OpenPage::new(page);
    }

    /// Returns to the page that this one was opened from, and says whether there is one.
    pub(crate) fn go_back(&mut self) -> bool {
        let Some(parent) = self.parents.pop() else { return false };
        self.shown = parent;
        true
    }

    /// Shows the open page as the host has written it out, with one entry at least.
    pub(crate) fn fill(&mut self, title: RichText, entries: Vec<Entry>) {
        self.shown.cursor.move_to(self.shown.cursor.row().min(entries.len() - 1));
        self.title = title;
        self.entries = entries;
    }

    /// A page that has yet to be written out takes any row.
    pub(crate) fn point(&mut self, row: usize) {
        if row < self.entries.len() || self.entries.is_empty() {
            self.shown.cursor.move_to(row);
        }
    }

    /// Takes a press. If that chooses something, it gives the action and the key that it came by.
    pub(crate) fn press(&mut self, press: Press) -> Option<(Action, Key)> {
        self.notice = None;
        let key = self.shown.cursor.press(press, self.entries.len().max(1))?;
        let action = self.entries.get(self.shown.cursor.row())?.action;
        match (key, action) {
            (Key::Cancel, _) => Some((Action::Back, key)),
            (Key::Confirm, _) | (Key::Left | Key::Right, Action::Change(_)) => Some((action, key)),
            _ => None,
        }
    }
}
