//! Puts functions that are alike side by side. A compressor looks back only a short way, so this
//! takes an eighth off what is sent.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Operator,
    Parser, Payload, TypeRef,
};

use crate::likeness;

/// A call to a function below this index is a byte shorter.
const ONE_BYTE_INDEXES: usize = 128;

/// The module with its most called functions first and the rest by likeness, and without their
/// names.
pub(crate) fn reordered(wasm: &[u8]) -> anyhow::Result<Vec<u8>> {
    let (mut imported, mut bodies, mut names) = (0, Vec::new(), HashMap::new());
    let mut calls = HashMap::<usize, usize>::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => {
                bodies.push(&wasm[body.range()]);
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        *calls.entry(function_index as usize).or_default() += 1;
                    }
                }
            }
            Payload::CustomSection(section) => names.extend(function_names(&section)?),
            _ => {}
        }
    }

    let mut order = Vec::from_iter(0..bodies.len());
    order.sort_by_key(|&body| Reverse(calls.get(&(imported + body))));
    let (most_called, others) = order.split_at_mut(ONE_BYTE_INDEXES.saturating_sub(imported));
    most_called.sort_unstable();
    others.sort_by_key(|&body| (names.get(&(imported + body)), bodies[body].len(), body));
    let pieces: Vec<_> = others.iter().map(|&body| bodies[body]).collect();
    let alike: Vec<_> = likeness::order(&pieces).into_iter().map(|it| others[it]).collect();
    others.copy_from_slice(&alike);
    let mut new_index = Vec::from_iter(0..imported + order.len());
    for (position, body) in order.iter().enumerate() {
        new_index[imported + body] = imported + position;
    }
    let mut module = Module::new();
    Reordering { order, new_index }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// By index, each without the hash that tells one copy from another.
fn function_names<'a>(section: &CustomSectionReader<'a>) -> anyhow::Result<Vec<(usize, &'a str)>> {
    let mut names = Vec::new();
    if let KnownCustom::Name(parts) = section.as_known() {
        for part in parts {
            let Name::Function(functions) = part? else { continue };
            for naming in functions {
                let naming = naming?;
                let name = naming.name.rsplit_once("::h").map_or(naming.name, |(name, _)| name);
                names.push((naming.index as usize, name));
            }
        }
    }
    Ok(names)
}

struct Reordering {
    /// The old position of each body, in the new order.
    order: Vec<usize>,
    /// By old index, imports included.
    new_index: Vec<usize>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_index[old as usize] as u32)
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        let order = self.order.clone();
        order.into_iter().try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
