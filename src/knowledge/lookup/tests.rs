use super::*;

fn said(found: &Found) -> &str {
    match found.answer {
        Answer::Written(entry) => &entry.say,
        _ => "",
    }
}

#[test]
fn every_sample_question_gets_its_own_answer_and_verdict() {
    let mut faults = Vec::new();
    for entry in Topic::all().flat_map(Topic::answers) {
        for (sample, verdict) in entry.questions() {
            let question = index::plain_wording(sample);
            let found = lookup(&question, None);
            let is_right = |found: &Found| found.answer == Answer::Written(entry) && found.verdict == verdict;
            let is_worked_out = |found: &Found| said(found).is_empty() && verdict.is_none();
            if !found.as_ref().is_some_and(|found| is_right(found) || is_worked_out(found)) {
                let got = found.as_ref().map(|found| (found.verdict, said(found).get(..50)));
                faults.push(format!("{question} ({verdict:?}): {got:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
