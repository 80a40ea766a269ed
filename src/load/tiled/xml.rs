//! TMX, TSX and TX files into nodes.

use super::Node;
use crate::load::{Result, Text, limits};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape::unescape};
use std::borrow::Cow;
use std::error::Error;

pub(crate) fn parse(file: &Text) -> Result<Node<'_>> {
    let mut reader = Reader::from_str(&file.body);
    reader.config_mut().expand_empty_elements = true;
    let mut open = Vec::<Node>::new();
    let mut count = 0_u64;
    loop {
        let offset = reader.buffer_position() as usize;
        let location = || file.location_at(offset);
        let bad = |error: &dyn Error| {
            location().problem(format!("bad XML: {}", causes(error).collect::<Vec<_>>().join(": ")))
        };
        match (reader.read_event().map_err(|error| bad(&error))?, open.last_mut()) {
            // The oldest encoding has an element for each cell. It is kept as the CSV that it equals.
            (Event::Start(tag), Some(data))
                if tag.name().0 == "tile" && matches!(&*data.tag, "data" | "chunk") =>
            {
                let id = tag.try_get_attribute("gid").map_err(|error| bad(&error))?;
                data.text.to_mut().extend([id.as_ref().map_or("0", |id| &id.value), ","]);
                reader.read_to_end(tag.name()).map_err(|error| bad(&error))?;
            }
            (Event::Start(tag), _) => {
                count += 1;
                limits::ELEMENTS.check(count, &file.location)?;
                limits::NESTING.check(open.len(), &file.location)?;
                open.push(element(&tag, file, offset).map_err(|error| bad(&error))?);
            }
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(node), Some(parent)) => parent.children.push(node),
                (root, _) => {
                    return root.ok_or_else(|| {
                        location().problem("bad XML: a tag is closed that is not open")
                    });
                }
            },
            (Event::Text(text), Some(node)) => append(node, text.into_inner()),
            (Event::CData(text), Some(node)) => append(node, text.into_inner()),
            (Event::GeneralRef(name), Some(node)) => {
                let reference = format!("&{};", &*name);
                node.text.to_mut().push_str(&unescape(&reference).map_err(|error| bad(&error))?);
            }
            (Event::Eof, _) => return Err(location().problem("bad XML: the file is cut off")),
            _ => {}
        }
    }
}

fn causes(error: &dyn Error) -> impl Iterator<Item = String> {
    std::iter::successors(Some(error), |&error| error.source()).map(ToString::to_string)
}

fn element<'a>(tag: &BytesStart, file: &'a Text, offset: usize) -> quick_xml::Result<Node<'a>> {
    let mut node = Node::new(tag.name().0.to_lowercase(), file, offset);
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned();
        node.attributes.push((attribute.key.0.to_owned().into(), value.into()));
    }
    Ok(node)
}

fn append<'a>(node: &mut Node<'a>, text: Cow<'a, str>) {
    if node.text.is_empty() {
        node.text = text;
    } else {
        node.text.to_mut().push_str(&text);
    }
}
