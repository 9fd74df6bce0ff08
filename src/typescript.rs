//! Generates the TypeScript types of all that crosses from the wasm, and the few constants that the page needs before the
//! wasm has loaded. The test fails if the committed files are stale, and `scripts/types` rewrites them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Serialize;
use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};

use crate::app::{
    Cafe, Course, Effect, FormView, GameOver, Menu, Message, OTHER_ATTRIBUTES, Part, PictureFacts, ReviewSummary,
    ScoreSheet, Shareable, View, WORDINGS,
};
use crate::board::{BoardLabels, Overlay, Palette};
use crate::bot::{Analysis, CubeAnalysis, Evaluation, Level, Rollout};
use crate::coach::{Fairness, Lesson, Performance};
use crate::error::ErrorCode;
use crate::formats::SharedPosition;
use crate::game::{OPTIONS, OptionSpec, State};
use crate::library::my_play::{ErrorFilter, ErrorList, NameChoice, PlayReport};
use crate::library::{
    LONGEST_NAME, LONGEST_NOTE, Merged, Owner, Placement, PositionDefaults, PublishedMatch, TextContents,
};
use crate::remote::{ChatPhrase, Choices, Command, Input, LinkInfo};
use crate::rules::{CHECKERS, Cube, Side, Variant};

const HEADING: &str = "// Generated from the Rust source by scripts/types. Do not edit.\n\n";

/// The declarations of some types and of all that they mention, by name.
#[derive(Clone, Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            self.0
                .insert(T::ident(&config), format!("{}export {}\n\n", T::docs().unwrap_or_default(), T::decl(&config)));
            T::visit_dependencies(self);
        }
        T::visit_generics(self);
    }
}

fn engine_types() -> Declarations {
    let mut types = Declarations::default();
    types.visit::<(State, Analysis, CubeAnalysis, Evaluation, Rollout, Performance, ErrorCode)>();
    let field = |option: &OptionSpec| format!("  /**{} */\n  {}?: {};\n", option.doc, option.name, option.typescript);
    let fields: String = OPTIONS.iter().map(field).collect();
    types.0.insert("GameOptions".into(), format!("export interface GameOptions {{\n{fields}}}\n\n"));
    types
}

fn constant(name: &str, value: impl Serialize) -> String {
    format!("export const {name} = {} as const;\n\n", serde_json::to_string(&value).unwrap())
}

fn app_file() -> String {
    let shared = engine_types();
    let mut types = shared.clone();
    types.visit::<(Message, Effect, View, BoardLabels, Overlay, Palette)>();
    types.visit::<(Menu, FormView, GameOver, ScoreSheet, Shareable, PictureFacts, ReviewSummary, Course, Cafe)>();
    types
        .visit::<(Placement, TextContents, PositionDefaults, Owner, Merged, SharedPosition, PublishedMatch, Fairness)>(
        );
    types.visit::<(NameChoice, PlayReport, ErrorFilter, ErrorList)>();
    types.0.retain(|name, _| !shared.0.contains_key(name));
    let own: String = types.0.into_values().collect();
    let is_used = |name: &String| own.split(|sign: char| !sign.is_alphanumeric()).any(|word| word == name);
    let imported: Vec<_> = shared.0.into_keys().filter(is_used).collect();

    let others = OTHER_ATTRIBUTES.map(|(name, _)| name).into_iter().chain(["setup", "src"]).map(String::from);
    let facts = |variant: Variant| {
        (
            variant.name(),
            json!({ "matchLengths": variant.facts().match_lengths, "hasTriple": variant.has_triple(), "hasMars": variant.has_mars(), "hasCube": variant.facts().is_backgammon }),
        )
    };
    let lessons: BTreeSet<_> =
        Variant::ALL.into_iter().flat_map(Lesson::course).map(|lesson| format!("{:?}", lesson.name())).collect();
    [
        format!(
            "import type {{ {} }} from \"./engine.js\";\n\nexport type * from \"./engine.js\";\n\n",
            imported.join(", ")
        ),
        constant("GAME_ATTRIBUTES", OPTIONS.iter().map(OptionSpec::attribute).chain(others).collect::<Vec<_>>()),
        constant("VARIANTS", Variant::ALL),
        constant("FACTS", BTreeMap::from(Variant::ALL.map(facts))),
        constant("CHECKERS", CHECKERS),
        constant("CUBE_VALUES", Cube::VALUES),
        constant("SIDES", Side::BOTH),
        constant("LEVELS", Vec::from_iter(Level::NUMBERS)),
        constant("LONGEST_NAME", LONGEST_NAME),
        constant("LONGEST_NOTE", LONGEST_NOTE),
        constant("WORDINGS", WORDINGS),
        constant("PARTS", Part::ALL),
        format!("export type LessonName = {};\n\n", Vec::from_iter(lessons).join(" | ")),
        own,
    ]
    .concat()
}

fn remote_file() -> String {
    let mut types = Declarations::default();
    types.visit::<(Choices, Command, Input, LinkInfo)>();
    types.0.remove("Side");
    let shared = "{ GameOptions, Side }";
    let imports = format!("import type {shared} from \"./engine.js\";\n\nexport type {shared};\n\n");
    [imports, constant("CHAT_PHRASES", ChatPhrase::ALL), types.0.into_values().collect()].concat()
}

#[test]
fn the_generated_types_are_fresh() {
    let engine_file = engine_types().0.into_values().collect();
    for (name, text) in [("engine.ts", engine_file), ("app.ts", app_file()), ("remote.ts", remote_file())] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("www/generated").join(name);
        let lines = [HEADING, text.trim_end()]
            .concat()
            .lines()
            .map(|line| format!("{}\n", line.trim_end()))
            .collect::<String>();
        if std::env::var_os("WRITE_TYPES").is_some() {
            std::fs::write(&path, &lines).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == lines, "{name} is stale: run scripts/types");
    }
}
