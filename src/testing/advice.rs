//! The adviser in random late games, which no sensible play would have led to.

use super::harness::Harness;
use super::random::seeds;
use super::{late_game, weapons};
use crate::config::{Symbol, UnitKind};
use crate::world::Dice;

const UPDATES: usize = 3;

#[tokio::test]
async fn every_order_works_and_the_advice_comes_to_an_end() {
    let mut failures = Vec::new();
    for seed in seeds(2) {
        let harness = Harness::new((48, 20), &format!("options = {{ BLITZ = true, NOFOOD = {} }}", seed % 2 == 0));
        let played = harness.serve(async |game| {
            game.with_game(move |game| {
                let dice = &mut Dice::new(seed);
                late_game::set_up(game, dice);
                // Goods that are shelled on their way upset any plan.
                for country in late_game::PLAYERS {
                    for id in
                        UnitKind::ALL.iter().flat_map(|&kind| weapons::owned(game, country, kind)).collect::<Vec<_>>()
                    {
                        game.units.edit(id, |unit| unit.mission = Default::default());
                    }
                }
            })
            .await;
            for _ in 0..UPDATES {
                for id in late_game::PLAYERS {
                    let (printed, _) = game.log_in(id).await.say(b"advise do").await;
                    if printed.contains("command failed")
                        || printed.contains("did not help")
                        || printed.contains("enough for one go")
                    {
                        println!("=== seed {seed}, country {id}:\n{printed}");
                        failures.push(seed);
                    }
                }
                game.until_all_have_left().await;
                game.update().await;
            }
        });
        played.await;
    }
    assert_eq!(failures, [0_u64; 0]);
}
