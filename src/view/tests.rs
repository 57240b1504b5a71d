//! Every view of every kind of mistake agrees with what `solve --mistake` would print.

use serde_json::Value;

use super::{Plays, Viewable, Window, replay_page, write_json, write_trace};
use crate::catalogue::dice::Puzzle;
use crate::catalogue::dice::mistake::Prediction;
use crate::catalogue::roll::Roll;
use crate::catalogue::yut::Yut;
use crate::problem::seeded;
use crate::{Lang, Site};

fn views_agree_with_the_model<P: Viewable>(puzzle: P) {
    let mut rng = seeded(5);
    for kind in P::kinds() {
        let mistakes = [kind.usual()];
        let witness = puzzle.stored_case(kind.witness);
        for case in witness.into_iter().chain([puzzle.drawn_case(&mut rng)]) {
            let plays = || Plays::new(puzzle, &case, &mistakes, Window::WHOLE).unwrap();
            let context = format!("{} on {case}", mistakes[0]);
            let (mut json, mut table) = (Vec::new(), Vec::new());
            write_json(plays(), &mut json).unwrap();
            write_trace(plays(), Lang::En, &mut table).unwrap();
            assert!(
                replay_page(plays(), Lang::Ko).unwrap().len() < 500_000,
                "{context}"
            );

            let moves = serde_json::Deserializer::from_slice(&json).into_iter::<Value>();
            let moves: Vec<Value> = moves.map(Result::unwrap).collect();
            let predicted = P::play(&puzzle.rules(&mistakes), &case);
            let (total, ending) = match predicted {
                Prediction::Answer(answer) => (answer.to_string().into(), format!("{answer}")),
                Prediction::Undefined => (Value::Null, "undefined".to_owned()),
            };
            assert_eq!(moves[moves.len() - 1]["total"], total, "{context}");
            let table = anstream::adapter::strip_bytes(&table).into_vec();
            assert!(
                table.ends_with(format!("gives: {ending}.\n").as_bytes()),
                "{context}"
            );
            if predicted != puzzle.truth(&case) {
                assert_eq!(
                    moves.iter().filter(|it| it["parts"] == true).count(),
                    1,
                    "{context}"
                );
            }
        }
    }
}

#[test]
fn every_kind_of_mistake_can_be_shown() {
    views_agree_with_the_model(Roll::on(Site::Boj));
    views_agree_with_the_model(Yut::on(Site::Boj));
}
