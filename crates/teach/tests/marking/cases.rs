//! In a file of cases, `@scene` begins a scene, and `@@` an answer to it. That line has "right" or a cause, then
//! words that the verdict must contain, and perhaps a title after a colon. `@each` is followed by one answer a line,
//! with `\n` for a line break.

use mazewalk_formats::scene::Scene;
use mazewalk_teach::Cause;
use mazewalk_teach::marking::{Finding, ListKind, Task};

use crate::check;

fn run(cases: &str) {
    let (mut scene, mut failures, mut count) = ("", Vec::new(), 0);
    for section in format!("\n{cases}").leak().split("\n@").skip(1) {
        let (head, body) = section.split_once('\n').unwrap_or((section, ""));
        let mut words = head.split(':').next().unwrap().split(' ');
        let answers = match words.next().unwrap() {
            "scene" => {
                scene = body;
                continue;
            }
            "each" => body.lines().map(|line| line.replace("\\n", "\n")).collect(),
            _ => vec![body.to_owned()],
        };
        let expected = words.next().unwrap();
        for answer in answers {
            let verdict = check(scene, &answer);
            let told = format!(
                "{:?} {:?} {:?} {:?}",
                verdict.finding, verdict.hint, verdict.read, verdict.coordinates
            );
            let has_words = words.clone().all(|word| told.replace(": ", "=").contains(word));
            if verdict.cause.map_or("right", Cause::name) != expected || !has_words {
                failures.push(format!("{head}\n{answer}\n=> {told}"));
            }
            count += 1;
        }
    }
    assert!(
        count > 20 && failures.is_empty(),
        "{} of {count} failed:\n\n{}",
        failures.len(),
        failures.join("\n\n")
    );
}

#[test]
fn what_correct_programs_printed_is_right() {
    run(include_str!("programs.txt"));
}

#[test]
fn answers_to_mazes() {
    run(include_str!("mazes.txt"));
}

#[test]
fn answers_to_graphs() {
    run(include_str!("graphs.txt"));
}

#[test]
fn a_student_can_say_what_a_list_is() {
    let scene = Scene::read("S..\n..G").unwrap();
    let cause = |answer, kind| Task::new(&scene).unwrap().check(answer, kind).cause;
    let (path, order) = ("(0,0) (0,1) (0,2) (1,2)", "(0,0) (0,1) (1,0) (0,2) (1,1) (1,2)");
    assert_eq!([cause(path, None), cause(order, None)], [None, None]);
    assert_eq!(cause(path, Some(ListKind::Order)), Some(Cause::WrongOrder));
    assert_eq!(cause(order, Some(ListKind::Path)), Some(Cause::IllegalMove));
}

#[test]
fn a_wrong_order_is_replayed_up_to_its_fault() {
    // Cells are numbered in reading order. (0,2) cannot leave the queue while (1,0) is in it.
    let replay = check("S..\n..G", "order: (0,0) (0,1) (0,2) (1,0) (1,1) (1,2)").replay.unwrap();
    assert_eq!((replay.sound, &replay.frontier[..]), (2, &[3, 2, 4][..]));
    assert_eq!(replay.right, [0, 1, 3, 2, 4, 5]);
}

#[test]
fn a_right_path_keeps_to_a_wrong_one_for_as_long_as_it_can() {
    let replay = check("S..\n...\n..G", "DRURDD").replay.unwrap();
    assert_eq!((replay.sound, &replay.right[..3], replay.right.len()), (3, &[0, 3, 4][..], 5));
}

#[test]
fn what_is_known_to_be_row_and_column_is_read_no_other_way() {
    let scene = Scene::read("S.\n#G").unwrap();
    let task = Task::new(&scene).unwrap();
    assert!(task.check("(0,0) (1,0) (1,1)", None).is_correct());
    assert_eq!(task.check_as_written("(0,0) (1,0) (1,1)").finding, Finding::Wall { node: "(1,0)".into() });
}

#[test]
fn an_answer_past_the_limit_is_unreadable() {
    assert_eq!(check("SG", &"1".repeat((1 << 20) + 1)).finding, Finding::TooLong);
}
