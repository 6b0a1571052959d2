use std::{collections::HashSet, fs, path::Path};

use super::*;

fn said(found: &Found) -> &str {
    match found.answer {
        Answer::Written(entry) => &entry.say,
        _ => "",
    }
}

/// The last answer of a conversation whose questions are separated by " / ".
fn ask(questions: &str) -> Found {
    let mut questions = questions.split(" / ");
    let first = questions.next().and_then(|question| lookup(question, None));
    questions.fold(first, |found, question| found?.follow_up(question)).unwrap()
}

fn assert_verdicts(verdict: Option<bool>, questions: &[&str]) {
    let wrong: Vec<_> = questions.iter().filter(|question| ask(question).verdict != verdict).collect();
    assert!(wrong.is_empty(), "not {verdict:?}: {wrong:#?}");
}

/// Some samples suit two answers, and the classifiers may withhold a verdict, so a few may stray.
#[test]
fn sample_questions_get_their_own_answer_and_never_the_wrong_verdict() {
    let (mut asked, mut strays) = (0, Vec::new());
    for entry in Topic::all().flat_map(Topic::answers) {
        for (sample, verdict) in entry.questions() {
            let question = words::plain_wording(sample);
            let found = ask(&question);
            assert!(found.verdict.zip(verdict).is_none_or(|(given, right)| given == right), "{question}");
            asked += 1;
            if !said(&found).is_empty() && (said(&found) != entry.say || found.verdict != verdict) {
                strays.push(format!("{question} ({verdict:?}): {:?} {}", found.verdict, said(&found)));
            }
        }
    }
    assert!(strays.len() * 40 < asked, "{}", strays.join("\n"));
}

#[test]
fn the_core_test_sentences_are_not_among_the_questions_learnt_from() {
    let letters = |text: &str| text.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), "");
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut learnt = HashSet::new();
    for file in fs::read_dir(root.join("src/knowledge/questions")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let questions = text.lines().filter_map(|line| line.strip_prefix("    "));
        learnt.extend(questions.map(|line| letters(line.trim_start_matches("yes: ").trim_start_matches("no: "))));
    }
    assert!(learnt.len() > 10_000);
    for case in fs::read_to_string(root.join("tests/data/language/core.jsonl")).unwrap().lines() {
        let case: serde_json::Value = serde_json::from_str(case).unwrap();
        assert!(!learnt.contains(&letters(case["say"][0].as_str().unwrap())), "{case}");
    }
}

#[test]
fn every_lesson_is_found_by_each_of_its_names() {
    for topic in Topic::all() {
        for name in topic.names() {
            assert_eq!(topic_named_in(&format!("{name} please")), Some(topic), "{name}");
        }
    }
}

#[test]
fn nicknames_typos_and_descriptions_find_the_topic() {
    let topics = [
        ("how does the pointy one move", "bishop"),
        ("how dose the knigth move", "knight"),
        ("what is it called when the horse attacks two things", "fork"),
        ("what's that french pawn thing", "en_passant"),
        ("how does the knight move / and the bishop?", "bishop"),
        ("how does the king move / what is a fork", "fork"),
    ];
    for (questions, id) in topics {
        assert_eq!(ask(questions).topic.id(), id, "{questions}");
    }
}

#[test]
fn who_does_what_to_whom_decides_the_verdict() {
    assert_verdicts(
        Some(true),
        &["can the king kill a queen", "can horses jump over pawns", "can my king move while in check"],
    );
    assert_verdicts(Some(false), &["can a queen take the king", "can the king be taken", "can pawns jump over horses"]);
}

#[test]
fn must_and_may_and_their_opposites_are_told_apart() {
    assert_verdicts(Some(true), &["is castling optional", "is it illegal to castle out of check"]);
    assert_verdicts(Some(false), &["is castling mandatory", "can't the queen jump?"]);
}

#[test]
fn a_verdict_is_withheld_where_it_could_mislead() {
    let questions = [
        "is it true that pawns can't go backwards",
        "is stalemate a win or a draw",
        "why can't pawns go backwards",
        "can a pawn teleport",
        "can I move pieces",
    ];
    assert_verdicts(None, &questions);
}

#[test]
fn a_follow_up_borrows_the_subject_or_the_question() {
    assert_verdicts(Some(true), &["how does the king move / can he take pieces?"]);
    assert_verdicts(Some(false), &["can the knight jump / what about the rook?", "what is en passant / do i have to?"]);
}

#[test]
fn values_squares_and_time_controls_are_worked_out() {
    assert_verdicts(
        Some(true),
        &["are two rooks better than a queen", "is a knight worth 3 pawns", "is a1 a dark square"],
    );
    assert_verdicts(Some(false), &["is a bishop worth more than a rook", "is a horse worth 5 points", "is h1 dark"]);
    assert_eq!(ask("what does 10+5 mean").answer, Answer::TimeControl { minutes: 10, increment: 5 });
}

#[test]
fn other_subjects_and_odd_input_get_no_confident_answer() {
    for text in ["", "???", "é ♞ \u{0}", "what is the weather in Paris tomorrow", &"x".repeat(10_000)] {
        assert!(lookup(text, None).is_none_or(|found| found.confidence < 0.45), "{text}");
    }
}
