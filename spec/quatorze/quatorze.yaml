# yaml-language-server: $schema=../schema/rules.schema.json
name: quatorze
version: 1
engine: dice
title:
  en: Le Quatorze
published: Le Quatorze (le14.info)
source: Les bases

rules:
  - id: table/players
    basis: stated
    set: {fewest_players: 2}
    text:
      en: The game takes {fewest_players} players or more.

  - id: table/limit
    basis: ruling
    set: {most_players: 100}
    text:
      en: A table seats at most {most_players} players.
    why:
      en: The text sets no limit, and a program needs one. This one is far above any real table.
    rival:
      en: Any number may play.

  - id: table/turns
    basis: stated
    text:
      en: Players take turns, and only the player whose turn it is may act.

  - id: table/order
    basis: ruling
    text:
      en: Seat 0 starts. Play goes up through the seat numbers, then back to seat 0.
    why:
      en: The text names neither a first player nor a direction. Numbering the seats from the first player fits any custom.
    rival:
      en: A throw of the dice picks the first player.

  - id: table/dice
    basis: ruling
    set: {faces: 6}
    text:
      en: The faces of a die are numbered from 1 to {faces}.
    why:
      en: The text does not describe the dice, and its examples all fit ordinary ones.
    rival:
      en: Dice of another shape may be used.

  - id: game/win
    basis: stated
    option: {name: points_to_win, default: 4, range: [1, 1000], probe: [1, 2, 3, 5, 10]}
    text:
      en: The game ends the moment a player's score reaches {points_to_win}, and that player wins.

  - id: game/negative-scores
    basis: stated
    source: L'étouffée
    text:
      en: A score may fall below zero.

  - id: target/first
    basis: stated
    set: {first_target: 14}
    text:
      en: The target, which is the total to throw, starts at {first_target}.

  - id: target/shared
    basis: ruling
    text:
      en: The whole table plays for one target, which stands until a scorer names another.
    why:
      en: The text speaks of one number to reach, without saying whose it is or how long a change lasts.
    rival:
      en: Each player has a target of their own, or the target goes back to its first value after a miss.

  - id: target/naming
    basis: stated
    text:
      en: A player who makes the target, and has not yet won the game, names the next one.

  - id: target/any-point
    basis: ruling
    text:
      en: A point from an étouffée or a pétarde also lets its scorer name the target.
    why:
      en: The text gives the choice to whoever has won their turn, before it brings in the other ways to score.
    rival:
      en: Only an exact total in the main stage earns the choice.

  - id: target/range
    basis: stated
    set: {lowest_target: 10, highest_target: 30}
    text:
      en: The target named is a whole number between {lowest_target} and {highest_target}.

  - id: target/bounds
    basis: ruling
    text:
      en: Both {lowest_target} and {highest_target} may be named.
    why:
      en: The text does not say whether its range includes its ends. In everyday speech it does.
    rival:
      en: The two ends are excluded.

  - id: target/keep
    basis: stated
    text:
      en: The scorer may leave the target as it is, by naming it again.

  - id: target/next-player
    basis: ruling
    option:
      name: scorer_continues
      default: false
      values:
        false:
          text:
            en: The turn passes to the next player.
        true:
          text:
            en: The scorer starts a new turn, which is their next turn as far as saved throws go.
    text:
      en: Naming the target ends the turn.
    why:
      en: The text passes the dice on after a miss, and does not say who throws after a point. Passing them gives everyone as many turns.
    rival:
      en: The text's "sinon" means that only a miss passes the dice, so the scorer plays again.

  - id: throw/roll
    basis: stated
    text:
      en: Each throw is made with all the dice that have not been kept yet.

  - id: throw/keep
    basis: stated
    set: {fewest_kept: 1, most_kept: 2}
    text:
      en: From each throw, keep at least {fewest_kept} and at most {most_kept} of the dice thrown. Go on until none is left.

  - id: throw/overshoot
    basis: ruling
    text:
      en: A stage is played to its last die, even when its goal is already passed or out of reach.
    why:
      en: The text has the throws go on until no die is left, and a hopeless total may still lead to a pétarde.
    rival:
      en: The turn ends as soon as the goal can no longer be made.

  - id: throw/lone-die
    basis: ruling
    text:
      en: A die thrown alone is kept with no decision, unless a saved throw can be used on it.
    why:
      en: Keeping it is all that the player could do.
    rival:
      en: The player keeps the last die by a move of its own.

  - id: throw/last-pair
    basis: stated
    text:
      en: The last two dice may be kept together, and an exact total made that way counts.

  - id: throw/one-off-pair
    basis: ruling
    source: L'étouffée
    option:
      name: one_off_pair
      default: miss
      values:
        miss:
          text:
            en: Keeping both is legal, and ends the turn with nothing.
        forbidden:
          text:
            en: Keeping both is not legal.
        counts:
          text:
            en: Keeping both leads to the next stage.
    text:
      en: In the main stage or the étouffée, the last two dice may together leave the total one off.
    why:
      en: The text's example denies an étouffée to such a total, but its player rethrows, so we never see what keeping both would do.
    rival:
      en: The player has to rethrow a die, or keeping both finishes the throwing and earns the next stage.

  - id: main/dice
    basis: stated
    set: {stages: [main, etouffee, double], main.dice: 6, main.goal: target}
    text:
      en: A turn opens with the main stage, in which {main.dice} dice must add up to the target.

  - id: main/exact
    basis: stated
    set: {main.exact: {points: 1}}
    text:
      en: An exact total in the main stage adds {main.exact.points} to the player's score.

  - id: main/one-off
    basis: stated
    source: L'étouffée
    set: {margin: 1, main.one_off: {stage: etouffee}}
    text:
      en: A total that misses the goal by no more than {margin}, above or below, is one off. In the main stage it earns an étouffée.

  - id: main/all-thrown
    basis: stated
    source: L'étouffée
    text:
      en: No étouffée is granted until the throwing of all {main.dice} dice is over.

  - id: main/after-lone-die
    basis: derived
    source: L'étouffée
    reads: [one_off_pair]
    text:
      en: For an étouffée, the throwing is over only once the last die has been thrown alone.
    why:
      en: The text's example refuses 18 for a target of 19 while a die can still be rethrown, then accepts 20 after that die.

  - id: main/miss
    basis: stated
    set: {main.miss: {}}
    text:
      en: Any other total in the main stage ends the turn, and the next player throws.

  - id: etouffee/dice
    basis: stated
    source: L'étouffée
    set: {etouffee.dice: 3, etouffee.goal: 14}
    text:
      en: In the étouffée, {etouffee.dice} dice must add up to {etouffee.goal}, whatever the target is.

  - id: etouffee/compulsory
    basis: ruling
    source: L'étouffée
    text:
      en: An étouffée cannot be declined.
    why:
      en: The text calls it a chance that is offered, then tells the player that they must throw.
    rival:
      en: A player may end the turn instead, to avoid the risk of a double étouffée.

  - id: etouffee/throws
    basis: ruling
    source: L'étouffée
    option:
      name: rescue_throws
      default: keep
      values:
        keep:
          text:
            en: Dice are thrown and kept as in the main stage.
        single:
          text:
            en: All the dice are thrown once, and their total settles the stage. A total that is one off then always counts.
    text:
      en: The étouffée and the double étouffée are thrown in the same way as each other.
    why:
      en: The text gives these stages their dice and goals only, and describes just one way of throwing.
    rival:
      en: Each of these stages is a single throw.

  - id: etouffee/exact
    basis: stated
    source: L'étouffée
    set: {etouffee.exact: {points: 1}}
    text:
      en: An exact total in the étouffée (étouffée transformée) adds {etouffee.exact.points} to the player's score.

  - id: etouffee/one-off
    basis: stated
    source: L'étouffée
    set: {etouffee.one_off: {stage: double}}
    text:
      en: A total that is one off in the étouffée leads to a double étouffée.

  - id: etouffee/after-lone-die
    basis: ruling
    source: L'étouffée
    reads: [one_off_pair, rescue_throws]
    text:
      en: A double étouffée too comes only after the last die has been thrown alone.
    why:
      en: The text sets this condition for the main stage only. The same one serves for both stages.
    rival:
      en: Any total that is one off leads on, however its dice were kept.

  - id: etouffee/miss
    basis: stated
    source: L'étouffée
    set: {etouffee.miss: {}}
    text:
      en: Any other total in the étouffée ends the turn, and costs nothing.

  - id: double/dice
    basis: stated
    source: L'étouffée
    set: {double.dice: 2, double.goal: 7}
    text:
      en: In the double étouffée, {double.dice} dice must add up to {double.goal}.

  - id: double/compulsory
    basis: stated
    source: L'étouffée
    text:
      en: A double étouffée cannot be declined.

  - id: double/exact
    basis: stated
    source: L'étouffée
    set: {double.exact: {wins: true}}
    text:
      en: An exact total in the double étouffée (double étouffée transformée) wins the game, whatever the scores.

  - id: double/scores-stand
    basis: ruling
    source: L'étouffée
    text:
      en: A win by double étouffée leaves every score as it was.
    why:
      en: The text says that this winner has no need of the points, and awards none.
    rival:
      en: The winner gains a point, or is raised to the winning score.

  - id: double/miss
    basis: stated
    source: L'étouffée
    set: {double.miss: {loses: 1}}
    text:
      en: Any other total in the double étouffée, however close, takes {double.miss.loses} off the player's score and ends the turn.

  - id: convaincante/main
    basis: stated
    source: La convaincante
    set: {convaincante_dice: 3}
    text:
      en: When a throw of {convaincante_dice} dice or more, added to the dice kept, makes the target, the main stage ends exact. This is a convaincante.

  - id: convaincante/etouffee
    basis: ruling
    source: La convaincante
    text:
      en: Such a throw ends the étouffée exact as well, if it makes the goal of that stage.
    why:
      en: The text describes the convaincante for the main stage only. It would be odd to make a player break up a total that is already right.
    rival:
      en: In the étouffée the player must keep and rethrow even then.

  - id: convaincante/automatic
    basis: ruling
    source: La convaincante
    text:
      en: A convaincante takes effect at once, with no decision.
    why:
      en: The text offers no way to turn one down, and playing on could only lose the point.
    rival:
      en: The player may claim it or play on.

  - id: saved/earned
    basis: stated
    source: La convaincante
    text:
      en: A convaincante in the main stage saves throws for the player who made it.

  - id: saved/main-only
    basis: ruling
    source: La convaincante
    text:
      en: A convaincante in the étouffée saves no throw.
    why:
      en: The text shows saved throws in the main stage only, and the étouffée is already a second chance.
    rival:
      en: Every convaincante saves throws.

  - id: saved/count
    basis: ruling
    source: La convaincante
    option:
      name: saved_throws
      default: dice-minus-one
      values:
        dice-minus-one:
          set: {saving: {from: dice, less: 1}}
          text:
            en: They are as many as the dice in that throw, less {saving.less}.
        five-minus-throws:
          set: {saving: {from: 5, less: throws}}
          text:
            en: They are {saving.from}, less the throws made in this turn, that one included.
        two:
          set: {saving: {from: 2, less: 0}}
          text:
            en: They are always {saving.from}.
    text:
      en: The throws that a convaincante saves are counted when it is made.
    why:
      en: The text has one example, in which three dice on the third throw save two. Counting from the dice fits it, and rewards an early convaincante.
    rival:
      en: The example also fits a turn of five throws, or a flat two.

  - id: saved/use
    basis: stated
    source: La convaincante
    text:
      en: Saved throws serve in their owner's next turn, to throw the last die again.

  - id: saved/last-die
    basis: ruling
    source: La convaincante
    text:
      en: That die is the last of the main stage, once it has been thrown alone and has not made the total exact.
    why:
      en: The text does not say which die is the last when two are kept together, or when the turn has several stages.
    rival:
      en: Saved throws also serve on the last two dice, or in the later stages.

  - id: saved/reroll
    basis: ruling
    source: La convaincante
    text:
      en: The player rerolls, which spends a saved throw and replaces the face, or stays. The choice comes back until the total is exact, the player stays, or no saved throw is left.
    why:
      en: The text allows the rethrow without imposing it, and a player who is one off may prefer the étouffée.
    rival:
      en: Saved throws must be spent, or the player keeps the best of the faces thrown.

  - id: saved/lapse
    basis: ruling
    source: La convaincante
    option:
      name: saved_throws_lapse
      default: true
      values:
        true:
          text:
            en: They are lost.
        false:
          text:
            en: They are kept until spent, and new ones are added to them.
    text:
      en: Saved throws may still be unused when their owner's next turn ends.
    why:
      en: The text carries them to the next turn, and mentions no later one.
    rival:
      en: They stay with their owner until they are spent.

  - id: petarde/attempt
    basis: stated
    source: La pétarde
    set: {petarde_kept: 5}
    text:
      en: With exactly {petarde_kept} dice kept in the main stage, the player may try a pétarde. The kept dice are lined up, touching, and the last die is thrown at them to knock out the middle one.

  - id: petarde/any-total
    basis: derived
    source: La pétarde
    text:
      en: A pétarde may be tried whatever the kept dice add up to.
    why:
      en: The text offers it for a hopeless total, yet its example tries one at 11 for a target of 12, which the last die could still make.

  - id: petarde/before-last-throw
    basis: ruling
    source: La pétarde
    text:
      en: Once the last die has been thrown alone, it is too late for a pétarde, even with a saved throw in hand.
    why:
      en: In the text's example the pétarde takes the place of the last throw.
    rival:
      en: A saved throw may be spent on a pétarde, or one may follow a bad last die.

  - id: petarde/verdict
    basis: stated
    source: La pétarde
    text:
      en: The table judges whether a pétarde is a hit or a miss.

  - id: petarde/hit
    basis: stated
    source: La pétarde
    set: {petarde_points: 1}
    text:
      en: A hit adds {petarde_points} to the player's score.

  - id: petarde/miss
    basis: stated
    source: La pétarde
    text:
      en: A miss ends the turn, and the player's next turn is skipped.

  - id: petarde/skip-clears
    basis: ruling
    source: La pétarde
    text:
      en: Being passed over once clears the skip, so play goes on even when everyone has missed.
    why:
      en: The text does not foresee several players waiting out a miss together.
    rival:
      en: A skip is served only when some other player really throws in between.
