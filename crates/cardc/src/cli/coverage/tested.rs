//! `cardc coverage --tested`: the parts of the language that no passing scenario runs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use cardc_compiler::{Feature, Mentions};
use cardc_core::Keyword;
use cardc_ir::{AbilityId, CardId, RuleCard};
use cardc_lint::reference::language;
use cardc_pool::Pool;
use cardc_scenario::{MAX_RUNS, Usage};
use rayon::prelude::*;
use serde::Serialize;

use crate::cli::options::{Format, Shared};
use crate::cli::output::{self, Output, counted};
use crate::cli::status::{Outcome, Status};
use crate::cli::test::read_files;

/// A key, property, count or cost needs a scenario once this many scripts use it.
const COMMON: usize = 5;

#[derive(Default, Serialize)]
struct Row {
    feature: String,
    tested: bool,
    /// How many playable scripts use it, and the shortest of them.
    scripts: usize,
    example: String,
    #[serde(skip)]
    example_length: usize,
}

pub fn run(paths: &[PathBuf], format: Format, shared: &Shared, out: &mut Output) -> Outcome {
    let subjects = shared.subjects(paths)?;
    let (pool, scripts) = (&subjects.pool, subjects.pool.scripts());
    let files = read_files(paths, &subjects.others);
    let faults = files.iter().filter_map(|(_, scenarios)| scenarios.as_ref().err());
    let unread = faults.inspect(|(_, message)| output::error(message)).count();
    let scenarios: Vec<_> = files.iter().flat_map(|(_, scenarios)| scenarios).flatten().collect();
    let passes: Vec<_> = (scenarios.par_iter().with_max_len(1))
        .filter_map(|scenario| cardc_scenario::usage(scenario, pool, MAX_RUNS))
        .collect();
    let passed = passes.len();
    let usage = passes.into_iter().fold(Usage::default(), Usage::merge);

    let mut rows: BTreeMap<Feature, Row> = BTreeMap::new();
    for kind in language::RECORD_KINDS {
        let played = language::modes(kind).into_iter().filter(|mode| mode.played);
        rows.extend(played.map(|mode| (Feature::mode(kind, mode), Row::default())));
    }
    let ids: Vec<_> = RuleCard::ALL.iter().map(|card| card.id()).chain(scripts.visible()).collect();
    let uses: Vec<_> = ids.par_iter().map(|&id| features_of(id, pool, &usage)).collect();
    for (&id, features) in ids.iter().zip(uses) {
        let script = scripts.get(id);
        for (feature, tested) in features {
            let row = rows.entry(feature).or_default();
            if row.scripts == 0 || script.text().len() < row.example_length {
                (row.example, row.example_length) = (script.name.clone(), script.text().len());
            }
            (row.scripts, row.tested) = (row.scripts + 1, row.tested || tested);
        }
    }
    let mut rows: Vec<_> = (rows.into_iter())
        .filter(|(feature, row)| needs_test(feature, row.scripts))
        .map(|(feature, row)| Row { feature: feature.to_string(), ..row })
        .collect();
    rows.sort_by_key(|row| Reverse(row.scripts));

    let untested = rows.iter().filter(|row| !row.tested).count();
    for row in &rows {
        match format {
            Format::Json => out.json(row)?,
            Format::Human if row.tested => {}
            Format::Human => {
                out.line(format_args!("{:6}  {}  ({})", row.scripts, row.feature, row.example))?
            }
        }
    }
    out.summary(format_args!(
        "{} of {} are run by the {} of {} that pass",
        rows.len() - untested,
        counted(rows.len(), "feature"),
        passed,
        counted(scenarios.len(), "scenario")
    ))?;
    subjects.all_usable()?;
    Ok(Status::faults_if(untested > 0 || unread > 0))
}

fn needs_test(feature: &Feature, scripts: usize) -> bool {
    match feature.kind {
        "effect" | "trigger" | "static" | "replacement" | "keyword" => true,
        "key" | "count" | "cost" => scripts >= COMMON,
        kind => kind.ends_with("property") && scripts >= COMMON,
    }
}

/// The features of a playable script, each with whether it was run there.
fn features_of(id: CardId, pool: &Pool, usage: &Usage) -> BTreeMap<Feature, bool> {
    let mut features = BTreeMap::new();
    let Some(card) = pool.catalog().get(id) else { return features };
    // A keyword that stands for abilities is run when one of them is.
    let keyword_was_run = |feature: &Feature| {
        let keyword = Keyword::named(&feature.name).filter(|_| feature.kind == "keyword")?;
        let places = (0..).zip(&card.abilities);
        let mut own = places
            .filter(|(_, ability)| ability.keyword == Some(keyword) && ability.node().is_some())
            .peekable();
        own.peek()?;
        Some(own.any(|(index, _)| usage.abilities.contains(&AbilityId::new(id, index))))
    };
    for Mentions { ability, node, features: used, .. } in pool.scripts().survey(id) {
        let was_run = match (node, ability) {
            (Some(node), _) => usage.nodes.contains(&node),
            (None, Some(ability)) => usage.abilities.contains(&ability),
            (None, None) => usage.cards.contains(&id),
        };
        for feature in used {
            let was_run = keyword_was_run(&feature).unwrap_or(was_run);
            *features.entry(feature).or_default() |= was_run;
        }
    }
    features
}
