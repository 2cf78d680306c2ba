# yaml-language-server: $schema=../schema/rules.schema.json
name: quatorze
version: 1
engine: dice
title:
  en: Le Quatorze
  fr: Le Quatorze
  zh: 十四点（Le Quatorze）
published: Le Quatorze (le14.info)
source: Les bases

rules:
  - id: table/players
    title: {en: Number of players, fr: Nombre de joueurs, zh: 人数}
    basis: stated
    set: {fewest_players: 2}
    text:
      en: The game takes {fewest_players} players or more.
      fr: Le nombre de joueurs est d’au moins {fewest_players}.
      zh: 游戏至少需要{fewest_players}名玩家。

  - id: table/limit
    title: {en: The largest table, fr: La plus grande tablée, zh: 人数上限}
    basis: ruling
    set: {most_players: 100}
    text:
      en: A table seats at most {most_players} players.
      fr: Le nombre de joueurs ne peut dépasser {most_players}.
      zh: 每桌最多{most_players}名玩家。
    why:
      en: The text sets no limit, and a program needs one. This one is far above any real table.
      fr: Le texte ne fixe aucune limite, or il en faut une à un programme. Celle-ci dépasse de loin toute tablée réelle.
      zh: 原文未设上限，而程序需要一个上限。这个数远超实际可能的人数。
    rival:
      en: The limit is higher, or there is none.
      fr: La limite est plus haute, ou bien il n’y en a pas.
      zh: 上限更高；或者人数不限。
    declare: [{rules: [{id: table/limit, set: {most_players: 1000}}]}, cannot]

  - id: table/turns
    title: {en: Taking turns, fr: Chacun son tour, zh: 轮流掷}
    basis: stated
    text:
      en: Players take turns, and only the player whose turn it is may act.
      fr: On joue à tour de rôle, et seul agit le joueur dont c’est le tour.
      zh: 玩家轮流进行回合，只有轮到的玩家可以行动。

  - id: table/order
    title: {en: Who starts, fr: Qui commence, zh: 谁先掷}
    basis: ruling
    text:
      en: Seat 0 starts. Play goes up through the seat numbers, then back to seat 0.
      fr: Le joueur de la place 0 commence. On suit l’ordre croissant des places, puis on revient à la place 0.
      zh: 0号位先掷，之后按座位号从小到大轮流，一圈过后回到0号位。
    why:
      en: The text names neither a first player nor a direction. Numbering the seats from the first player fits any table.
      fr: Le texte n’indique ni premier joueur ni sens du jeu. Numéroter les places à partir du premier joueur convient à toutes les tables.
      zh: 原文既未指定谁先掷，也未规定方向。从先掷者起给座位编号，怎么玩都适用。
    rival:
      en: A throw of the dice picks the first player.
      fr: Le premier joueur est tiré aux dés.
      zh: 掷骰决定谁先开始。
    declare: [outside]

  - id: table/dice
    title: {en: The dice, fr: Les dés, zh: 骰子}
    basis: ruling
    set: {faces: 6}
    text:
      en: The faces of a die are numbered from 1 to {faces}.
      fr: Les faces d’un dé sont numérotées de 1 à {faces}.
      zh: 骰子各面的点数为1至{faces}。
    why:
      en: The text does not describe the dice, and its examples all fit ordinary ones.
      fr: Le texte ne décrit pas les dés, et tous ses exemples s’accordent avec des dés ordinaires.
      zh: 原文没有描述骰子，所举各例都与普通骰子相符。
    rival:
      en: Dice of another shape may be used.
      fr: On peut jouer avec des dés d’une autre forme.
      zh: 也可以使用其他形状的骰子。
    declare: [{rules: [{id: table/dice, set: {faces: 8}}]}]

  - id: game/win
    title: {en: Winning the game, fr: Gagner la partie, zh: 获胜}
    basis: stated
    option: {name: points_to_win, default: 4, range: [1, 1000], probe: [1, 2, 3, 5, 10, 100]}
    text:
      en: The game ends the moment a player's score reaches {points_to_win}, and that player wins.
      fr: Dès que le score d’un joueur atteint {points_to_win}, la partie s’arrête et ce joueur la gagne.
      zh: 一旦有玩家的得分达到{points_to_win}分，游戏立即结束，该玩家获胜。

  - id: game/negative-scores
    title: {en: Scores below zero, fr: Les scores négatifs, zh: 负分}
    basis: stated
    source: L'étouffée
    needs: {has.losses: true}
    text:
      en: A score may fall below zero.
      fr: Un score peut descendre au-dessous de zéro.
      zh: 得分可以是负数。

  - id: target/first
    title: {en: The first target, fr: La cible de départ, zh: 开局的目标数}
    basis: stated
    set: {first_target: 14}
    assumes: {main.goal: target}
    text:
      en: The target, which is the total to throw, starts at {first_target}.
      fr: La cible est le total à réaliser. En début de partie, elle vaut {first_target}.
      zh: 目标数（cible）即需要掷出的总点数，开局时为{first_target}。

  - id: target/shared
    title: {en: Whose target it is, fr: Pour qui vaut la cible, zh: 目标数对谁有效}
    basis: ruling
    needs: {has.target: true}
    option:
      name: target_scope
      default: table
      values:
        table:
          text:
            en: The whole table shares it, and it stands until a scorer names another.
            fr: Elle est commune à toute la table, et vaut jusqu’à ce qu’un joueur marque et en annonce une autre.
            zh: 目标数全桌共用，直到有人得分并另行指定为止。
        until-miss:
          text:
            en: The whole table shares it. It goes back to {first_target} whenever a turn ends with no point gained, even by a missed pétarde. A skipped turn changes nothing.
            fr: Elle est commune à toute la table, et revient à {first_target} dès qu’un tour s’achève sans point marqué, même sur une pétarde manquée. Un tour sauté n’y change rien.
            zh: 目标数全桌共用；只要有一个回合没有得分（炮打未命中也算），就恢复为{first_target}。被跳过的回合不影响目标数。
        own:
          text:
            en: Each player has their own, and names only their own. All start with the same one.
            fr: Chaque joueur a la sienne, et n’annonce que la sienne. Tous commencent avec la même.
            zh: 每名玩家各有自己的目标数，也只能指定自己的。开局时各人的目标数相同。
    text:
      en: Each turn is played for the target in force.
      fr: Chaque tour se joue pour la cible en vigueur.
      zh: 每个回合都按当前的目标数来掷。
    why:
      en: The text speaks of one number to reach, without saying whose it is or how long a change lasts.
      fr: Le texte parle d’un seul total à réaliser, sans dire à qui il s’applique ni combien de temps dure un changement.
      zh: 原文只提到一个要凑的数，没有说明它对谁有效，也没有说明改动后维持多久。
    rival:
      en: Each player has a target of their own, or the target goes back to its first value after a miss.
      fr: Chaque joueur a sa propre cible, ou bien la cible reprend sa valeur initiale après un échec.
      zh: 每名玩家各有自己的目标数；或者一有人失手，目标数就恢复初始值。
    declare: [{options: {target_scope: own}}, {options: {target_scope: until-miss}}]

  - id: target/naming
    title: {en: Naming the target, fr: Annoncer la cible, zh: 定目标数}
    basis: stated
    text:
      en: A player who scores with an exact total in the main stage, and has not yet won the game, names the next target.
      fr: Le joueur qui marque par un total exact dans la phase principale annonce la cible suivante, à moins qu’il ne vienne de gagner la partie.
      zh: 在主阶段掷中得分的玩家若尚未获胜，则由其指定下一个目标数。

  - id: target/any-point
    title: {en: Naming after other points, fr: La cible après un autre point, zh: 别的得分能否定目标数}
    basis: ruling
    option:
      name: naming_after
      default: any-point
      values:
        any-point:
          text:
            en: Its scorer names the target too.
            fr: Son auteur annonce lui aussi la cible.
            zh: 这样得分的玩家同样可以指定目标数。
        main:
          text:
            en: Its scorer names no target, and play goes on as if they had named the same one again.
            fr: Son auteur n’annonce pas de cible, et le jeu continue comme s’il avait annoncé de nouveau la même.
            zh: 这样得分的玩家不指定目标数，游戏照常继续，视同再次指定了当前的目标数。
    text:
      en: A point may also be scored {points.elsewhere.words}.
      fr: On peut aussi marquer {points.elsewhere.words}.
      zh: "{points.elsewhere.words}也能得分。"
    why:
      en: The text gives the choice to whoever has won their turn, before it brings in the other ways to score.
      fr: Le texte accorde ce choix à qui remporte son tour, avant de présenter les autres façons de marquer.
      zh: 原文把这一选择权交给赢下本回合的人，之后才介绍其他得分方式。
    rival:
      en: Only an exact total in the main stage earns the choice.
      fr: Seul un total exact dans la phase principale donne ce droit.
      zh: 只有在主阶段掷中，才能指定目标数。
    declare: [{options: {naming_after: main}}]

  - id: target/range
    title: {en: Which targets may be named, fr: Les cibles permises, zh: 目标数的范围}
    basis: stated
    set: {lowest_target: 10, highest_target: 30}
    text:
      en: The target named is a whole number between {lowest_target} and {highest_target}.
      fr: La cible annoncée est un nombre entier compris entre {lowest_target} et {highest_target}.
      zh: 指定的目标数须是{lowest_target}至{highest_target}之间的整数。

  - id: target/bounds
    title: {en: The lowest and highest targets, fr: Les cibles extrêmes, zh: 两头的数}
    basis: ruling
    text:
      en: Both {lowest_target} and {highest_target} may be named.
      fr: Les bornes {lowest_target} et {highest_target} peuvent elles-mêmes être annoncées.
      zh: "{lowest_target}和{highest_target}本身也可以指定。"
    why:
      en: The text does not say whether its range includes its ends. In everyday speech it does.
      fr: Le texte ne précise pas si les bornes sont incluses. Dans la langue courante, elles le sont.
      zh: 原文未说明范围是否包含两端。按日常说法，两端都算在内。
    rival:
      en: The two ends are excluded.
      fr: Les deux bornes sont exclues.
      zh: 两端的数不能指定。
    declare: [{rules: [{id: target/range, set: {lowest_target: 11, highest_target: 29}}]}]

  - id: target/keep
    title: {en: Keeping the target, fr: Conserver la cible, zh: 目标数不变}
    basis: stated
    assumes: {first_target: {at-least: {value: lowest_target}, at-most: {value: highest_target}}}
    text:
      en: The scorer may leave the target as it is, by naming it again.
      fr: "Le joueur qui a marqué peut conserver la cible : il lui suffit de l’annoncer de nouveau."
      zh: 得分者可以再次指定当前的目标数，使其保持不变。
    otherwise:
      en: The scorer may name the same target again only if it is between {lowest_target} and {highest_target}.
      fr: Le joueur qui a marqué ne peut annoncer de nouveau la même cible que si elle est comprise entre {lowest_target} et {highest_target}.
      zh: 当前的目标数须在{lowest_target}至{highest_target}之间，得分者才能再次指定它。

  - id: target/next-player
    title: {en: Who throws after a point, fr: Qui lance après un point, zh: 得分后谁掷}
    basis: ruling
    option:
      name: scorer_continues
      default: false
      values:
        "false":
          text:
            en: The turn passes to the next player.
            fr: Les dés passent au joueur suivant.
            zh: 接着轮到下一名玩家。
        "true":
          text:
            en: The scorer starts a new turn, which is their next turn as far as saved throws go.
            fr: Le joueur qui a marqué en entame un nouveau, qui compte comme son tour suivant pour les lancers économisés.
            zh: 得分者接着开始新的回合；就重掷机会而言，这就是其下一回合。
    text:
      en: Naming the target ends the turn.
      fr: L’annonce de la cible met fin au tour.
      zh: 指定目标数后，本回合结束。
    why:
      en: The text passes the dice on after a miss, and does not say who throws after a point. Passing them gives everyone as many turns.
      fr: Le texte fait passer les dés après un échec, sans dire qui lance après un point. Les faire passer assure à chacun le même nombre de tours.
      zh: 原文规定失手后换人，却没有说得分后由谁来掷。照样换人，各人的回合数才相同。
    rival:
      en: The text's "sinon" means that only a miss passes the dice, so the scorer plays again.
      fr: "Le « sinon » du texte signifie que seul un échec fait passer les dés : qui marque rejoue."
      zh: 原文的“sinon”（否则）意味着只有失手才换人，因此得分者继续掷。
    declare: [{options: {scorer_continues: true}}]

  - id: throw/roll
    title: {en: Throwing, fr: Le lancer, zh: 掷骰}
    basis: stated
    text:
      en: Each throw is made with all the dice that have not been kept yet.
      fr: Chaque lancer se fait avec tous les dés qui n’ont pas encore été gardés.
      zh: 每一掷（lancer）都要掷出所有尚未留下的骰子。

  - id: throw/keep
    title: {en: Keeping dice, fr: Garder des dés, zh: 留骰}
    basis: stated
    set: {fewest_kept: 1, most_kept: 2}
    text:
      en: From each throw, keep at least {fewest_kept} and at most {most_kept} of the dice thrown, and go on with the rest.
      fr: À chaque lancer, le joueur garde au moins {fewest_kept} et au plus {most_kept} des dés lancés, et continue avec les autres.
      zh: 每掷一次，须从掷出的骰子中留下至少{fewest_kept}颗、至多{most_kept}颗，其余的接着掷。

  - id: throw/overshoot
    title: {en: Out of reach, fr: La cible hors d’atteinte, zh: 点数已经超了}
    basis: stated
    option:
      name: hopeless
      default: play-on
      values:
        play-on:
          text:
            en: The stage is still played to its last die.
            fr: La phase se joue tout de même jusqu’au dernier dé.
            zh: 该阶段仍要掷到最后一颗骰子。
        ends:
          text:
            en: The main stage is missed at once if a keep leaves dice to throw and a total more than {margin} above the target. With {petarde_kept} dice kept play goes on, for the pétarde's sake, as it does in every other case.
            fr: La phase principale est aussitôt manquée s’il reste des dés à lancer et que les dés gardés dépassent la cible de plus de {margin}. Avec {petarde_kept} dés gardés, on continue, à cause de la pétarde, comme dans tous les autres cas.
            zh: 主阶段留骰后，若还有骰子未掷，而留下的点数已比目标数多出不止{margin}点，即告失手。已留下{petarde_kept}颗时，因为还能炮打，照常继续；其他情形也都继续。
    text:
      en: The dice kept may pass the goal of a stage, or leave it out of reach.
      fr: Il arrive que les dés gardés dépassent l’objectif d’une phase, ou le mettent hors d’atteinte.
      zh: 留下的骰子可能已经超过所需点数，或者不可能再凑到。

  - id: throw/lone-die
    title: {en: The last die, fr: Le dernier dé, zh: 最后一颗}
    basis: ruling
    text:
      en: A die thrown alone is kept with no decision, unless a saved throw can be used on it.
      fr: Un dé lancé seul est gardé d’office, sauf si un lancer économisé peut servir à le relancer.
      zh: 单独掷出的一颗骰子自动留下，除非可以对它使用重掷机会。
    why:
      en: Keeping it is all that the player could do.
      fr: Le joueur ne pourrait rien faire d’autre que le garder.
      zh: 除了留下它，玩家别无选择。
    rival:
      en: The player keeps the last die by a move of its own.
      fr: Garder le dernier dé est une action à part entière.
      zh: 留下最后一颗骰子也须由玩家单独操作。
    declare: [cannot]

  - id: throw/last-pair
    title: {en: The last two dice, fr: Les deux derniers dés, zh: 最后两颗}
    basis: stated
    needs: {most_kept: {at-least: 2}}
    text:
      en: The last two dice may be kept together, and an exact total made that way counts.
      fr: Les deux derniers dés peuvent être gardés ensemble, et un total exact obtenu ainsi est valable.
      zh: 最后两颗骰子可以一并留下，这样掷中同样有效。

  - id: throw/one-off-pair
    title: {en: One off with the last two dice, fr: Total approché sur deux dés, zh: 最后两颗一起擦边}
    basis: ruling
    source: L'étouffée
    needs: {margin: true, most_kept: {at-least: 2}}
    option:
      name: one_off_pair
      default: miss
      values:
        miss:
          text:
            en: Keeping both is legal, but the total then counts as a plain miss.
            fr: Il est permis de les garder tous les deux, mais le total compte alors comme simplement manqué.
            zh: 此时可以两颗都留下，但不算擦边，只算没有掷中。
        forbidden:
          text:
            en: Keeping both is not legal.
            fr: Il est alors interdit de les garder tous les deux.
            zh: 此时不得两颗都留下。
        counts:
          text:
            en: Keeping both counts like any total that is one off.
            fr: Les garder tous les deux compte alors comme tout total approché.
            zh: 此时两颗都留下，同样算擦边。
    text:
      en: The last two dice may together leave the total one off in the main stage. Any later stage is treated alike, unless an option says otherwise.
      fr: Il arrive que les deux derniers dés donnent ensemble un total approché dans la phase principale. Toute phase suivante est traitée de même, sauf option contraire.
      zh: 主阶段加上最后两颗骰子，总点数可能恰好擦边（除非选项另有规定，后续阶段也照此处理）。
    why:
      en: The text's example denies an étouffée to such a total, but its player rethrows, so we never see what keeping both would do.
      fr: "L’exemple du texte refuse l’étouffée à un tel total, mais son joueur relance : on ne voit donc pas ce qui arriverait s’il gardait les deux dés."
      zh: 原文的例子不承认这样的点数可以闷掷，但例中玩家选择了再掷，因此看不出两颗都留下会怎样。
    rival:
      en: The player has to rethrow a die, or keeping both finishes the throwing and earns the next stage.
      fr: Le joueur doit relancer un dé, ou bien garder les deux achève les lancers et ouvre la phase suivante.
      zh: 玩家必须再掷其中一颗；或者两颗都留下即算掷完，可以进入下一阶段。
    declare: [{options: {one_off_pair: forbidden}}, {options: {one_off_pair: counts}}]

  - id: main/dice
    title: {en: The main stage, fr: La phase principale, zh: 主阶段}
    basis: stated
    set: {stages: [main, etouffee, double], main.dice: 6, main.goal: target}
    assumes: {stages.first: main}
    text:
      en: A turn opens with the main stage, in which {main.dice} dice must add up to {main.goal.words}.
      fr: Le tour s’ouvre sur la phase principale, où il faut réaliser {main.goal.words} en additionnant {main.dice} dés.
      zh: 每个回合从主阶段开始：要让{main.dice}颗骰子的总点数等于{main.goal.words}。

  - id: main/exact
    title: {en: Main stage made, fr: Phase principale réussie, zh: 主阶段掷中}
    basis: stated
    needs: {plays.main: true}
    set: {main.exact: {points: 1}}
    assumes: {stages.first: main}
    text:
      en: An exact total in the main stage {main.exact.words}.
      fr: Un total exact dans la phase principale {main.exact.words}.
      zh: 主阶段的总点数恰好等于所需点数，即为掷中，{main.exact.words}。

  - id: main/one-off
    title: {en: One off, fr: Le total approché, zh: 擦边}
    basis: stated
    source: L'étouffée
    set: {margin: 1, main.one_off: {stage: etouffee}}
    assumes: {stages.first: main, margin: true}
    text:
      en: A total that misses the goal by no more than {margin}, above or below, is one off. In the main stage it {main.one_off.words}.
      fr: Un total qui manque l’objectif de {margin} au plus, par excès ou par défaut, est dit approché. Dans la phase principale, il {main.one_off.words}.
      zh: 没有掷中，但总点数与所需点数相差不超过{margin}点（多少皆可），称为擦边。主阶段擦边，{main.one_off.words}。

  - id: main/all-thrown
    title: {en: All the dice first, fr: Tous les dés d’abord, zh: 掷完才能闷掷}
    basis: stated
    source: L'étouffée
    needs: {margin: true, plays.main: true, main.one_off.stage: etouffee, main.exact.stage: null}
    text:
      en: No étouffée is granted until the throwing of all {main.dice} dice is over.
      fr: Aucune étouffée n’est accordée avant la fin des lancers des {main.dice} dés.
      zh: "{main.dice}颗骰子全部掷完之前，不能进入闷掷。"

  - id: main/after-lone-die
    title: {en: The last die thrown alone, fr: Le dernier dé lancé seul, zh: 最后一颗须单独掷}
    basis: derived
    source: L'étouffée
    reads: [one_off_pair]
    needs: {margin: true}
    assumes: {main.one_off.stage: etouffee, main.exact.stage: null, main.miss.stage: null}
    text:
      en: For an étouffée, the throwing is over only once the last die has been thrown alone, unless an option says otherwise.
      fr: Pour obtenir une étouffée, les lancers ne sont achevés qu’une fois le dernier dé lancé seul, sauf option contraire.
      zh: 除非选项另有规定，最后一颗骰子须单独掷出，才算掷完，才能进入闷掷。
    otherwise:
      en: A total counts as one off only once the last die has been thrown alone, unless an option says otherwise.
      fr: Un total ne compte comme approché qu’une fois le dernier dé lancé seul, sauf option contraire.
      zh: 除非选项另有规定，最后一颗骰子须单独掷出，才能算擦边。
    why:
      en: The text's example refuses 18 for a target of 19 while a die can still be rethrown, then accepts 20 after that die.
      fr: L’exemple du texte refuse 18 pour une cible de 19 tant qu’un dé peut être relancé, puis accepte 20 après ce dé.
      zh: 原文的例子中目标数为19：还有一颗骰子可掷时，18不算数；掷过这一颗之后，20才算数。

  - id: main/miss
    title: {en: Main stage missed, fr: Phase principale manquée, zh: 主阶段没中}
    basis: stated
    needs: {plays.main: true}
    set: {main.miss: {}}
    assumes: {stages.first: main}
    text:
      en: Any other total in the main stage {main.miss.words}.
      fr: Tout autre total dans la phase principale {main.miss.words}.
      zh: 主阶段掷出其他总点数，{main.miss.words}。

  - id: etouffee/dice
    title: {en: The étouffée, fr: L’étouffée, zh: 闷掷}
    basis: stated
    source: L'étouffée
    needs: {plays.etouffee: true}
    set: {etouffee.dice: 3, etouffee.goal: 14}
    assumes: {etouffee.goal: {at-least: 0}}
    text:
      en: In the étouffée, {etouffee.dice} dice must add up to {etouffee.goal}, whatever the target is.
      fr: Dans l’étouffée, la somme de {etouffee.dice} dés doit valoir {etouffee.goal}, quelle que soit la cible.
      zh: 闷掷时，不论目标数是多少，都要用{etouffee.dice}颗骰子凑成{etouffee.goal}点。

  - id: etouffee/compulsory
    title: {en: Declining an étouffée, fr: Refuser l’étouffée, zh: 能否放弃闷掷}
    basis: ruling
    source: L'étouffée
    needs: {plays.etouffee: true}
    option:
      name: etouffee_optional
      default: false
      values:
        "false":
          text:
            en: It cannot be declined.
            fr: Elle ne se refuse pas.
            zh: 闷掷不能放弃。
        "true":
          text:
            en: Before its first throw the player may decline it by staying, which ends the turn.
            fr: Avant son premier lancer, le joueur peut la refuser et en rester là, ce qui met fin au tour.
            zh: 闷掷的第一掷之前，玩家可以停手放弃，回合就此结束。
    text:
      en: An étouffée is played in the turn that earned it.
      fr: L’étouffée se joue dans le tour où elle est obtenue.
      zh: 闷掷在获得它的那个回合内进行。
    why:
      en: The text calls it a chance that is offered, then tells the player that they must throw.
      fr: Le texte la présente comme une chance offerte, puis dit au joueur qu’il doit lancer.
      zh: 原文先说这是给玩家的一次机会，随后又说玩家必须掷。
    rival:
      en: A player may end the turn instead, to avoid the risk of a double étouffée.
      fr: Le joueur peut préférer finir son tour, pour ne pas risquer une double étouffée.
      zh: 玩家可以改为结束回合，以免冒双重闷掷的风险。
    declare: [{options: {etouffee_optional: true}}]

  - id: etouffee/throws
    title: {en: Throwing in the later stages, fr: Les lancers des étouffées, zh: 闷掷怎么掷}
    basis: ruling
    source: L'étouffée
    option:
      name: rescue_throws
      default: keep
      values:
        keep:
          text:
            en: There, dice are thrown and kept as in the main stage.
            fr: On y lance et garde les dés comme dans la phase principale.
            zh: 后续阶段的掷骰、留骰都与主阶段一样。
        single:
          text:
            en: There, all the dice are thrown once, and their total settles the stage. A total that is one off then always counts as such.
            fr: On y lance tous les dés une seule fois, et leur total décide de la phase. Un total approché compte alors toujours comme tel.
            zh: 后续阶段全部骰子只掷一次，由总点数决定该阶段的结果。此时擦边一律有效。
        double-single:
          text:
            en: In a double étouffée all the dice are thrown once, and their total settles the stage. Elsewhere they are thrown and kept as in the main stage.
            fr: Dans une double étouffée, on lance tous les dés une seule fois, et leur total décide de la phase. Ailleurs, on les lance et les garde comme dans la phase principale.
            zh: 双重闷掷时全部骰子只掷一次，由总点数决定结果；其他阶段的掷骰、留骰与主阶段一样。
    text:
      en: A turn may go on to {stages.later.words}.
      fr: Un tour peut se poursuivre par {stages.later.words}.
      zh: 一个回合还可能进入{stages.later.words}。
    why:
      en: The text gives these stages their dice and goals only, and describes just one way of throwing.
      fr: Pour ces phases, le texte ne donne que le nombre de dés et l’objectif, et il ne décrit qu’une façon de lancer.
      zh: 对这两个阶段，原文只给出了骰子数和所需点数，而全文只描述过一种掷法。
    rival:
      en: Each of these stages is a single throw, or only the double étouffée is.
      fr: Chacune de ces phases se joue en un seul lancer, ou bien seulement la double étouffée.
      zh: 这两个阶段都只掷一次；或者只有双重闷掷如此。
    declare: [{options: {rescue_throws: single}}, {options: {rescue_throws: double-single}}]

  - id: etouffee/exact
    title: {en: Étouffée made, fr: Étouffée transformée, zh: 闷掷成功}
    basis: stated
    source: L'étouffée
    needs: {plays.etouffee: true}
    set: {etouffee.exact: {points: 1}}
    text:
      en: An exact total in the étouffée (étouffée transformée) {etouffee.exact.words}.
      fr: Un total exact dans l’étouffée (étouffée transformée) {etouffee.exact.words}.
      zh: 闷掷时掷中，称为闷掷成功（étouffée transformée），{etouffee.exact.words}。

  - id: etouffee/one-off
    title: {en: One off again, fr: Étouffée approchée, zh: 闷掷又擦边}
    basis: stated
    source: L'étouffée
    needs: {plays.etouffee: true, margin: true}
    set: {etouffee.one_off: {stage: double}}
    text:
      en: A total that is one off in the étouffée {etouffee.one_off.words}.
      fr: Un total approché dans l’étouffée {etouffee.one_off.words}.
      zh: 闷掷时擦边，{etouffee.one_off.words}。

  - id: etouffee/after-lone-die
    title: {en: The last two dice of an étouffée, fr: Les deux derniers dés de l’étouffée, zh: 闷掷的最后两颗}
    basis: ruling
    source: L'étouffée
    reads: [one_off_pair, rescue_throws]
    needs: {plays.etouffee: true, margin: true, most_kept: {at-least: 2}}
    option:
      name: double_on_pair
      default: as-main
      values:
        as-main:
          text:
            en: This is settled as in the main stage, so it counts as one off only if the last die has been thrown alone, unless an option says otherwise.
            fr: "On procède comme dans la phase principale : il ne compte donc comme approché que si le dernier dé a été lancé seul, sauf option contraire."
            zh: 处理办法与主阶段相同：除非选项另有规定，最后一颗骰子须单独掷出，才能算擦边。
        counts:
          text:
            en: Keeping both is always legal there, and {etouffee.one_off.words}.
            fr: Il y est toujours permis de les garder tous les deux, ce qui {etouffee.one_off.words}.
            zh: 此时总是可以两颗都留下，照擦边处理，{etouffee.one_off.words}。
    text:
      en: In the étouffée too, the last two dice may together leave the total one off.
      fr: Dans l’étouffée aussi, il arrive que les deux derniers dés donnent ensemble un total approché.
      zh: 闷掷时加上最后两颗骰子，总点数也可能恰好擦边。
    why:
      en: The text asks that the throwing be over for the main stage only, and here one condition serves for both stages. That is not the most literal reading, which is double_on_pair=counts.
      fr: Le texte n’exige que les lancers soient achevés que pour la phase principale, et l’on applique ici la même condition aux deux phases. Ce n’est pas la lecture la plus littérale, qui est double_on_pair=counts.
      zh: 原文只对主阶段要求骰子掷完，这里两个阶段一视同仁。这不是最贴近字面的理解，最贴近字面的是 double_on_pair=counts。
    rival:
      en: Any total that is one off leads on, however its dice were kept.
      fr: Tout total approché mène à la phase suivante, de quelque façon que les dés aient été gardés.
      zh: 不论骰子是怎样留下的，只要擦边就进入下一阶段。
    declare: [{options: {double_on_pair: counts}}]

  - id: etouffee/miss
    title: {en: Étouffée missed, fr: Étouffée manquée, zh: 闷掷没中}
    basis: stated
    source: L'étouffée
    needs: {plays.etouffee: true}
    set: {etouffee.miss: {}}
    text:
      en: Any other total in the étouffée {etouffee.miss.words}.
      fr: Tout autre total dans l’étouffée {etouffee.miss.words}.
      zh: 闷掷时掷出其他总点数，{etouffee.miss.words}。

  - id: double/dice
    title: {en: The double étouffée, fr: La double étouffée, zh: 双重闷掷}
    basis: stated
    source: L'étouffée
    needs: {plays.double: true}
    set: {double.dice: 2, double.goal: 7}
    text:
      en: In the double étouffée, {double.dice} dice must add up to {double.goal.words}.
      fr: Dans la double étouffée, la somme de {double.dice} dés doit valoir {double.goal.words}.
      zh: 双重闷掷时，要用{double.dice}颗骰子凑成{double.goal.words}。

  - id: double/compulsory
    title: {en: No declining a double étouffée, fr: La double ne se refuse pas, zh: 双重闷掷不能放弃}
    basis: stated
    source: L'étouffée
    needs: {plays.double: true}
    text:
      en: A double étouffée cannot be declined.
      fr: Une double étouffée ne se refuse pas.
      zh: 双重闷掷不能放弃。

  - id: double/exact
    title: {en: Double étouffée made, fr: Double étouffée transformée, zh: 双重闷掷成功}
    basis: stated
    source: L'étouffée
    needs: {plays.double: true}
    set: {double.exact: {wins: true}}
    text:
      en: An exact total in the double étouffée (double étouffée transformée) {double.exact.words}.
      fr: Un total exact dans la double étouffée (double étouffée transformée) {double.exact.words}.
      zh: 双重闷掷时掷中，称为双重闷掷成功（double étouffée transformée），{double.exact.words}。

  - id: double/scores-stand
    title: {en: Scores after a double étouffée, fr: Les scores après une double, zh: 双重闷掷获胜不加分}
    basis: ruling
    source: L'étouffée
    needs: {plays.double: true, double.exact: {wins: true}}
    text:
      en: A win by double étouffée leaves every score as it was.
      fr: Une victoire par double étouffée ne modifie aucun score.
      zh: 以双重闷掷获胜时，所有人的得分保持不变。
    why:
      en: The text says that this winner has no need of the points, and awards none.
      fr: Le texte dit que ce vainqueur peut se passer des points, et ne lui en attribue aucun.
      zh: 原文说这样获胜无须攒够分数，也没有给胜者加分。
    rival:
      en: The winner gains a point, or is raised to the winning score.
      fr: Le vainqueur marque un point, ou bien son score est porté à celui de la victoire.
      zh: 胜者加一分，或者直接记为获胜所需的分数。
    declare: [{rules: [{id: double/exact, set: {double.exact: {wins: true, points: 1}}}]}, cannot]

  - id: double/miss
    title: {en: Double étouffée missed, fr: Double étouffée manquée, zh: 双重闷掷失败}
    basis: stated
    source: L'étouffée
    needs: {plays.double: true}
    set: {double.miss: {loses: 1}}
    assumes: {double.one_off: null}
    text:
      en: Any other total in the double étouffée, however close, {double.miss.words}.
      fr: Tout autre total dans la double étouffée, si proche soit-il, {double.miss.words}.
      zh: 双重闷掷时掷出其他总点数，不论多么接近，一律{double.miss.words}。

  - id: convaincante/main
    title: {en: The convaincante, fr: La convaincante, zh: 一锤定音}
    basis: stated
    source: La convaincante
    needs: {has.convaincante: true}
    set: {convaincante_dice: 3}
    assumes: {stages.first: main, main.goal: target}
    text:
      en: When a throw of {convaincante_dice} dice or more, added to the dice kept, makes the target, the main stage ends exact. This is a convaincante.
      fr: Lorsqu’un lancer de {convaincante_dice} dés ou plus, ajouté aux dés gardés, réalise la cible, la phase principale s’achève sur un total exact. C’est une convaincante.
      zh: 一次掷出至少{convaincante_dice}颗骰子，连同已留下的骰子恰好凑成目标数，主阶段即以掷中告终。这称为一锤定音（convaincante）。

  - id: convaincante/etouffee
    title: {en: A convaincante in the étouffée, fr: La convaincante dans l’étouffée, zh: 闷掷时一锤定音}
    basis: ruling
    source: La convaincante
    needs: {plays.etouffee: true, etouffee.dice: {at-least: {value: convaincante_dice}}}
    option:
      name: convaincante_in_rescue
      default: exact
      values:
        exact:
          text:
            en: It ends that stage exact as well.
            fr: Il achève alors cette phase, elle aussi, sur un total exact.
            zh: 该阶段同样以掷中告终。
        saves:
          text:
            en: It ends that stage exact as well, and saves throws as in the main stage, counting only the throws of the étouffée. An étouffée that is a single throw saves none.
            fr: Il achève alors cette phase sur un total exact, et économise des lancers comme dans la phase principale, en ne comptant que ceux de l’étouffée. Une étouffée jouée en un seul lancer n’en économise aucun.
            zh: 该阶段同样以掷中告终，并像主阶段那样获得重掷机会，已掷次数只算闷掷阶段的。规定闷掷只掷一次时，不获得重掷机会。
        none:
          text:
            en: The player must still keep dice and throw the rest, as after any throw, unless the étouffée is played as a single throw.
            fr: Le joueur doit quand même garder des dés et relancer les autres, comme après tout lancer, sauf si l’étouffée se joue en un seul lancer.
            zh: 玩家仍须像平常一样留骰再掷，除非规定闷掷只掷一次。
    text:
      en: Such a throw may also make the goal of the étouffée.
      fr: Un tel lancer peut aussi réaliser l’objectif de l’étouffée.
      zh: 闷掷时，这样的一掷也可能正好凑成所需点数。
    why:
      en: The text describes the convaincante for the main stage only. It would be odd to make a player break up a total that is already right.
      fr: Le texte ne décrit la convaincante que pour la phase principale. Il serait étrange d’obliger un joueur à défaire un total déjà exact.
      zh: 原文只在主阶段讲到一锤定音。点数已经凑对，却要玩家拆开再掷，不合情理。
    rival:
      en: In the étouffée the player must keep and rethrow even then.
      fr: Dans l’étouffée, le joueur doit garder et relancer même dans ce cas.
      zh: 闷掷时即使如此，也必须留骰再掷。
    declare: [{options: {convaincante_in_rescue: none}}]

  - id: convaincante/automatic
    title: {en: A convaincante counts at once, fr: La convaincante d’office, zh: 一锤定音立即生效}
    basis: ruling
    source: La convaincante
    needs: {has.convaincante: true}
    text:
      en: A convaincante takes effect at once, with no decision.
      fr: La convaincante prend effet aussitôt et d’office.
      zh: 一锤定音立即自动生效，无须玩家选择。
    why:
      en: The text offers no way to turn one down, and playing on would give up a certain point.
      fr: Le texte ne prévoit pas qu’on la refuse, et continuer reviendrait à renoncer à un point assuré.
      zh: 原文没有提供放弃的办法，而继续掷就等于丢开已经到手的分。
    rival:
      en: The player may claim it or play on.
      fr: Le joueur peut la faire valoir ou continuer à lancer.
      zh: 玩家可以选择接受，也可以继续掷。
    declare: [cannot]

  - id: saved/earned
    title: {en: Earning saved throws, fr: Économiser des lancers, zh: 得到重掷机会}
    basis: stated
    source: La convaincante
    needs: {has.saved_throws: true}
    text:
      en: A convaincante in the main stage saves throws for the player who made it.
      fr: Une convaincante dans la phase principale vaut à son auteur des lancers économisés.
      zh: 在主阶段一锤定音的玩家获得重掷机会（lancers économisés）。

  - id: saved/main-only
    title: {en: No saved throws from an étouffée, fr: Rien d’économisé dans l’étouffée, zh: 闷掷不得重掷机会}
    basis: ruling
    source: La convaincante
    reads: [convaincante_in_rescue]
    needs: {plays.etouffee: true}
    text:
      en: A convaincante in the étouffée saves no throw, unless an option says otherwise.
      fr: Une convaincante dans l’étouffée n’économise aucun lancer, sauf option contraire.
      zh: 除非选项另有规定，闷掷时一锤定音不获得重掷机会。
    why:
      en: The text shows saved throws in the main stage only, and the étouffée is already a second chance.
      fr: Le texte ne montre de lancers économisés que dans la phase principale, et l’étouffée est déjà une seconde chance.
      zh: 原文的重掷机会只见于主阶段，何况闷掷本身已是一次补救。
    rival:
      en: Every convaincante saves throws.
      fr: Toute convaincante économise des lancers.
      zh: 任何一锤定音都能获得重掷机会。
    declare: [{options: {convaincante_in_rescue: saves}}]

  - id: saved/count
    title: {en: How many throws are saved, fr: Combien de lancers économisés, zh: 重掷几次}
    basis: ruling
    source: La convaincante
    needs: {has.saved_throws: true}
    option:
      name: saved_throws
      default: dice-minus-one
      values:
        dice-minus-one:
          set: {saving: {from: dice, less: 1}}
          text: &saved
            en: They come to {saving.words}.
            fr: Leur nombre vaut {saving.words}.
            zh: 次数等于{saving.words}。
        five-minus-throws:
          set: {saving: {from: 5, less: throws}}
          text: *saved
        two:
          set: {saving: {from: 2, less: 0}}
          text: *saved
    text:
      en: The throws that a convaincante saves are counted when it is made.
      fr: Les lancers économisés se comptent au moment de la convaincante.
      zh: 重掷机会在一锤定音时当场计算。
    why:
      en: The text has one example, in which three dice on the third throw save two. Counting from the dice fits it, and rewards an early convaincante.
      fr: Le texte ne donne qu’un exemple, où trois dés au troisième lancer en économisent deux. Compter d’après les dés s’y accorde, et récompense une convaincante précoce.
      zh: 原文只有一个例子：第三掷掷出三颗骰子，获得两次重掷机会。按骰子数计算与此相符，而且一锤定音越早，奖励越多。
    rival:
      en: The example also fits a turn of five throws, or a flat two.
      fr: L’exemple s’accorde aussi avec un tour de cinq lancers, ou avec un forfait de deux.
      zh: 按每回合五掷来算，或者一律给两次，也都符合这个例子。
    declare: [{options: {saved_throws: five-minus-throws}}, {options: {saved_throws: two}}]

  - id: saved/use
    title: {en: Using saved throws, fr: L’emploi des lancers économisés, zh: 重掷机会}
    basis: stated
    source: La convaincante
    needs: {has.saved_throws: true}
    text:
      en: Saved throws serve in their owner's next turn, to throw the last die again.
      fr: Les lancers économisés servent à leur détenteur pendant son tour suivant, pour relancer le dernier dé.
      zh: 重掷机会留到持有者的下一回合，用来重掷最后一颗骰子。

  - id: saved/last-die
    title: {en: Which die may be rethrown, fr: Le dé que l’on relance, zh: 哪一颗能重掷}
    basis: ruling
    source: La convaincante
    needs: {has.saved_throws: true}
    option:
      name: saved_in_rescue
      default: false
      values:
        "false":
          text:
            en: Only the last die of the main stage counts.
            fr: Seul compte le dernier dé de la phase principale.
            zh: 只限主阶段的最后一颗骰子。
        "true":
          text:
            en: It may be the last die of any stage, while saved throws are left in this turn. They do not serve in a stage that is a single throw.
            fr: Ce peut être le dernier dé de n’importe quelle phase, tant qu’il reste des lancers économisés pour ce tour. Ils ne servent pas dans une phase jouée en un seul lancer.
            zh: 只要本回合还有重掷机会，任何阶段的最后一颗骰子都可以重掷；只掷一次的阶段除外。
    text:
      en: That die must have been thrown alone, and not have made the total exact.
      fr: Ce dé doit avoir été lancé seul, sans donner un total exact.
      zh: 这颗骰子须已单独掷出而未能掷中。
    why:
      en: The text does not say which die is the last when two are kept together, or when the turn has several stages.
      fr: Le texte ne dit pas quel dé est le dernier quand on en garde deux ensemble, ni quand le tour compte plusieurs phases.
      zh: 两颗骰子一并留下，或一个回合有多个阶段时，哪一颗算最后一颗，原文没有说明。
    rival:
      en: Saved throws also serve on the last two dice, or in the later stages.
      fr: Les lancers économisés servent aussi pour les deux derniers dés, ou dans les phases suivantes.
      zh: 重掷机会也可用于最后两颗骰子，或用于后续阶段。
    declare: [cannot, {options: {saved_in_rescue: true}}]

  - id: saved/reroll
    title: {en: Rethrowing or staying, fr: Relancer ou en rester là, zh: 重掷还是停手}
    basis: ruling
    source: La convaincante
    needs: {has.saved_throws: true}
    text:
      en: The player rerolls, which spends a saved throw and replaces the face, or stays. The choice comes back until the total is exact, the player stays, or no saved throw is left.
      fr: Le joueur choisit de relancer, ce qui dépense un lancer économisé et remplace la face obtenue, ou d’en rester là. Ce choix se répète jusqu’à ce que le total soit exact, que le joueur en reste là ou qu’il n’ait plus de lancer économisé.
      zh: 玩家可以重掷，即用掉一次重掷机会，以新点数取代原点数；也可以停手。如此反复，直到掷中、停手或重掷机会用完。
    why:
      en: The text allows the rethrow without imposing it, and a player who is one off may prefer the étouffée.
      fr: Le texte permet de relancer sans l’imposer, et un joueur au total approché peut préférer l’étouffée.
      zh: 原文允许重掷，但并不强制；已经擦边的玩家也许宁愿闷掷。
    rival:
      en: Saved throws must be spent, or the player keeps the best of the faces thrown.
      fr: Les lancers économisés doivent être dépensés, ou bien le joueur retient la meilleure des faces obtenues.
      zh: 重掷机会必须使用；或者玩家可以在掷出的各个点数中择优。
    declare: [cannot, cannot]

  - id: saved/lapse
    title: {en: Unused saved throws, fr: Les lancers inutilisés, zh: 没用完的重掷机会}
    basis: ruling
    source: La convaincante
    needs: {has.saved_throws: true}
    option:
      name: saved_throws_lapse
      default: true
      values:
        "true":
          text:
            en: They are lost.
            fr: Ils sont alors perdus.
            zh: 剩余的机会作废。
        "false":
          text:
            en: They are kept until spent, and new ones are added to them.
            fr: Il les conserve jusqu’à leur emploi, et les nouveaux s’y ajoutent.
            zh: 剩余的机会一直保留到用掉为止，并与新获得的累加。
    text:
      en: Saved throws may still be unused when their owner's next turn ends.
      fr: Il peut rester à un joueur des lancers économisés à la fin de son tour suivant.
      zh: 持有者的下一回合结束时，重掷机会可能还没用完。
    why:
      en: The text carries them to the next turn, and mentions no later one.
      fr: Le texte les reporte au tour suivant, et n’en mentionne aucun autre.
      zh: 原文只说留到下一回合，没有提到更晚的回合。
    rival:
      en: They stay with their owner until they are spent.
      fr: Leur détenteur les conserve jusqu’à ce qu’il les dépense.
      zh: 重掷机会一直归持有者所有，直到用掉为止。
    declare: [{options: {saved_throws_lapse: false}}]

  - id: petarde/attempt
    title: {en: The pétarde, fr: La pétarde, zh: 炮打}
    basis: stated
    source: La pétarde
    needs: {has.petarde: true}
    set: {petarde_kept: 5}
    assumes: {stages.first: main, main.dice: 6, petarde_kept: 5}
    text:
      en: With exactly {petarde_kept} dice kept in the main stage, the player may try a pétarde. The kept dice are lined up, touching, and the last die is thrown at them to knock out the middle one.
      fr: Le joueur qui a gardé exactement {petarde_kept} dés dans la phase principale peut tenter une pétarde. Il range les dés gardés en ligne, l’un contre l’autre, et les vise avec le dernier pour chasser le dé central.
      zh: 主阶段恰好留下{petarde_kept}颗骰子时，玩家可以尝试炮打（pétarde）：把留下的骰子紧挨着排成一行，用最后一颗掷过去，把正中那颗撞出来。

  - id: petarde/any-total
    title: {en: A pétarde at any total, fr: La pétarde à tout total, zh: 炮打不看点数}
    basis: derived
    source: La pétarde
    needs: {has.petarde: true}
    text:
      en: A pétarde may be tried whatever the kept dice add up to.
      fr: La pétarde peut être tentée quelle que soit la somme des dés gardés.
      zh: 不论留下的骰子合计几点，都可以炮打。
    why:
      en: The text offers it for a hopeless total, yet its example tries one at 11 for a target of 12, which the last die could still make.
      fr: Le texte la propose pour un total sans espoir, mais son exemple la tente à 11 pour une cible de 12, que le dernier dé pouvait encore réaliser.
      zh: 原文把炮打说成点数无望时的出路，但例中目标数为12，玩家在11点时就炮打，而最后一颗骰子本来仍有可能掷中。

  - id: petarde/before-last-throw
    title: {en: Too late for a pétarde, fr: Trop tard pour la pétarde, zh: 掷过就不能炮打}
    basis: ruling
    source: La pétarde
    needs: {has.petarde: true}
    text:
      en: Once the last die has been thrown alone, it is too late for a pétarde, even with a saved throw in hand.
      fr: Une fois le dernier dé lancé seul, il est trop tard pour une pétarde, même avec un lancer économisé en réserve.
      zh: 最后一颗骰子一经单独掷出，就不能再炮打，即使还有重掷机会也不行。
    why:
      en: In the text's example the pétarde takes the place of the last throw.
      fr: Dans l’exemple du texte, la pétarde remplace le dernier lancer.
      zh: 在原文的例子中，炮打取代了最后一掷。
    rival:
      en: A saved throw may be spent on a pétarde, or one may follow a bad last die.
      fr: Un lancer économisé peut servir à une pétarde, ou bien celle-ci peut suivre un mauvais dernier dé.
      zh: 重掷机会可以用来炮打；或者最后一颗骰子掷得不好，还可以再炮打。
    declare: [cannot, cannot]

  - id: petarde/verdict
    title: {en: Judging a pétarde, fr: Juger la pétarde, zh: 中没中谁说了算}
    basis: stated
    source: La pétarde
    needs: {has.petarde: true}
    text:
      en: The table judges whether a pétarde is a hit or a miss.
      fr: La table juge si la pétarde est réussie ou manquée.
      zh: 炮打是否命中，由同桌玩家共同裁定。

  - id: petarde/hit
    title: {en: Pétarde hit, fr: Pétarde réussie, zh: 炮打命中}
    basis: stated
    source: La pétarde
    needs: {has.petarde: true}
    set: {petarde_points: 1}
    text:
      en: A hit adds {petarde_points} to the player's score.
      fr: Une pétarde réussie ajoute {petarde_points} au score du joueur.
      zh: 炮打命中，得{petarde_points}分。

  - id: petarde/miss
    title: {en: Pétarde missed, fr: Pétarde manquée, zh: 炮打不中}
    basis: stated
    source: La pétarde
    needs: {has.petarde: true}
    text:
      en: A miss ends the turn, and the player's next turn is skipped.
      fr: Une pétarde manquée met fin au tour, et son auteur saute son tour suivant.
      zh: 炮打未命中，本回合结束，该玩家的下一回合被跳过。

  - id: petarde/skip-clears
    title: {en: Sitting out once, fr: Un seul tour sauté, zh: 罚停只停一次}
    basis: ruling
    source: La pétarde
    needs: {has.petarde: true}
    text:
      en: Being passed over once clears the skip, so play goes on even when everyone has missed.
      fr: "La pénalité est purgée dès que le joueur a été sauté une fois : la partie continue donc même si tous ont manqué leur pétarde."
      zh: 被跳过一次，处罚即告解除，因此即使人人炮打未命中，游戏也能继续。
    why:
      en: The text does not foresee several players waiting out a miss together.
      fr: Le texte n’envisage pas que plusieurs joueurs aient en même temps un tour à sauter.
      zh: 原文没有考虑多名玩家同时受罚的情形。
    rival:
      en: A skip is served only when some other player really throws in between.
      fr: La pénalité n’est purgée que si un autre joueur lance réellement entre-temps.
      zh: 只有其间确有别的玩家掷过骰子，处罚才算解除。
    declare: [cannot]
