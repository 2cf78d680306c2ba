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
      fr: On joue à {fewest_players} ou plus.
      zh: 至少{fewest_players}个人玩。

  - id: table/limit
    title: {en: The largest table, fr: La plus grande tablée, zh: 人数上限}
    basis: ruling
    set: {most_players: 100}
    text:
      en: A table seats at most {most_players} players.
      fr: On ne joue pas à plus de {most_players}.
      zh: 一桌最多{most_players}人。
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
      fr: On joue chacun son tour, et nul n’agit pendant celui d’un autre.
      zh: 大家轮流掷，没轮到的不能动。

  - id: table/order
    title: {en: Who starts, fr: Qui commence, zh: 谁先掷}
    basis: ruling
    text:
      en: The player in the first seat starts, and the dice go round the table from there.
      fr: Le joueur assis à la première place commence, puis les dés font le tour de la table.
      zh: 坐第一个位子的先掷，然后按座次一圈一圈轮下去。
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
      en: The faces of each die are numbered from 1 to {faces}.
      fr: Les faces des dés sont numérotées de 1 à {faces}.
      zh: 骰子各面是1到{faces}点。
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
      en: The first player to reach {points_to_win.words} wins the game at once.
      fr: Le premier qui atteint {points_to_win.words} gagne aussitôt la partie.
      zh: 谁先得到{points_to_win.words}，谁就当场获胜。

  - id: game/negative-scores
    title: {en: Scores below zero, fr: Les scores négatifs, zh: 负分}
    basis: stated
    source: L'étouffée
    needs: {has.losses: true}
    text:
      en: A score may fall below zero.
      fr: Un score peut descendre au-dessous de zéro.
      zh: 分数可以扣成负的。

  - id: target/first
    title: {en: The first target, fr: La cible de départ, zh: 开局的目标数}
    basis: stated
    set: {first_target: 14}
    assumes: {main.goal: target}
    text:
      en: The target starts at {first_target}.
      fr: En début de partie, la cible vaut {first_target}.
      zh: 目标数（cible）开局是{first_target}。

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
            en: The whole table plays for one target, until a scorer names another.
            fr: La cible vaut pour toute la table, jusqu’à ce qu’un joueur marque et en annonce une autre.
            zh: 目标数全桌通用，直到有人得分另定为止。
        until-miss:
          text:
            en: The whole table plays for one target. It goes back to {first_target} whenever a turn ends with no point gained, even by a missed pétarde. A skipped turn changes nothing.
            fr: La cible vaut pour toute la table. Elle revient à {first_target} dès qu’un tour s’achève sans point marqué, même sur une pétarde manquée. Un tour sauté n’y change rien.
            zh: 目标数全桌通用。只要有一个回合没得分（炮打不中也算），就恢复成{first_target}；罚停的回合不算。
        own:
          text:
            en: Each player has a target of their own, and names only that one. All start with the same.
            fr: Chaque joueur a sa propre cible, et n’annonce que la sienne. Tous commencent avec la même.
            zh: 各人有各人的目标数，也只能定自己的。开局时大家都一样。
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
      en: If you score with an exact total in the main stage, and have not yet won the game, you name the next target.
      fr: Qui marque par un total exact dans la phase principale annonce la cible suivante, à moins qu’il n’ait gagné la partie.
      zh: 在主阶段掷中得分，又还没获胜，就由自己定下一个目标数。

  - id: target/any-point
    title: {en: Naming after other points, fr: La cible après un autre point, zh: 别的得分能否定目标数}
    basis: ruling
    option:
      name: naming_after
      default: any-point
      values:
        any-point:
          text:
            en: You also name the target after scoring {points.elsewhere.words}.
            fr: On annonce aussi la cible après avoir marqué {points.elsewhere.words}.
            zh: "{points.elsewhere.words}得了分，同样可以定目标数。"
        main:
          text:
            en: You name no target after scoring {points.elsewhere.words}. Play goes on as if you had named the same one again.
            fr: On n’annonce pas de cible après avoir marqué {points.elsewhere.words}. Le jeu continue comme si l’on avait redit la même.
            zh: "{points.elsewhere.words}得了分，不能定目标数，只当又定了原来的数，照常往下玩。"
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
      zh: 目标数要定{lowest_target}到{highest_target}之间的整数。

  - id: target/bounds
    title: {en: The lowest and highest targets, fr: Les cibles extrêmes, zh: 两头的数}
    basis: ruling
    text:
      en: Both {lowest_target} and {highest_target} may be named.
      fr: Les bornes, {lowest_target} et {highest_target}, sont elles aussi permises.
      zh: "{lowest_target}和{highest_target}本身也可以定。"
    why:
      en: The text does not say whether its range includes its ends. In everyday speech it does.
      fr: Le texte ne précise pas si les bornes sont incluses. Dans la langue courante, elles le sont.
      zh: 原文没说范围是否包含两端。按日常说法，两端都算在内。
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
      en: You may leave the target as it is, by naming it again.
      fr: Pour conserver la cible, il suffit de l’annoncer de nouveau.
      zh: 想让目标数不变，再定一次原来的数就行。
    otherwise:
      en: You may name the same target again only if it is between {lowest_target} and {highest_target}.
      fr: On ne peut annoncer de nouveau la même cible que si elle est comprise entre {lowest_target} et {highest_target}.
      zh: 原来的目标数在{lowest_target}到{highest_target}之间，才能再定它。

  - id: target/next-player
    title: {en: Who throws after a point, fr: Qui lance après un point, zh: 得分后谁掷}
    basis: ruling
    option:
      name: scorer_continues
      default: false
      values:
        "false":
          text:
            en: Once the target is named, the dice pass to the next player.
            fr: La cible annoncée, les dés passent au joueur suivant.
            zh: 定好目标数，就换下一个人掷。
        "true":
          text:
            en: Once the target is named, the scorer starts a new turn. For saved throws, it counts as their next turn.
            fr: La cible annoncée, celui qui a marqué entame un nouveau tour. Pour les lancers économisés, c’est son tour suivant.
            zh: 定好目标数，得分的人接着掷新的一个回合；算重掷机会时，这就是他的下一回合。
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
      en: Each throw is made with all the dice that you have not kept yet.
      fr: On lance chaque fois tous les dés que l’on n’a pas encore gardés.
      zh: 每一掷（lancer）都要把还没留下的骰子全部掷出。

  - id: throw/keep
    title: {en: Keeping dice, fr: Garder des dés, zh: 留骰}
    basis: stated
    set: {fewest_kept: 1, most_kept: 2}
    text:
      en: From each throw you keep at least {fewest_kept} and at most {most_kept} of the dice, and go on with the rest.
      fr: À chaque lancer, on garde des dés, au moins {fewest_kept} et au plus {most_kept}, puis on relance les autres.
      zh: 每掷一次，至少留下{fewest_kept}颗，至多留下{most_kept}颗，其余的接着掷。

  - id: throw/overshoot
    title: {en: Out of reach, fr: La cible hors d’atteinte, zh: 点数已经超了}
    basis: stated
    option:
      name: hopeless
      default: play-on
      values:
        play-on:
          text:
            en: You play on to the last die, even if the total that you need is already out of reach.
            fr: On joue jusqu’au dernier dé, même si le total à faire est déjà hors d’atteinte.
            zh: 即使已经凑不成了，也要掷到最后一颗。
        ends:
          text:
            en: The main stage is missed at once if you still have dice to throw and those kept are more than {margin} above the target. With exactly {petarde_kept} dice kept you play on, for the pétarde's sake, as you do in every other case.
            fr: La phase principale est aussitôt manquée s’il reste des dés à lancer et que les dés gardés dépassent la cible de plus de {margin}. Avec exactement {petarde_kept} dés gardés, on continue, à cause de la pétarde, comme dans tous les autres cas.
            zh: 主阶段还有骰子没掷，留下的点数却已经比目标数多出不止{margin}点，就直接算没中。正好留了{petarde_kept}颗时还能炮打，照常继续；其他情形也都继续。

  - id: throw/lone-die
    title: {en: The last die, fr: Le dernier dé, zh: 最后一颗}
    basis: ruling
    assumes: {has.saved_throws: true}
    text:
      en: A die that you throw alone is kept as it falls, unless you can spend a saved throw on it.
      fr: Un dé lancé seul est gardé d’office, sauf si un lancer économisé permet de le relancer.
      zh: 单独掷的一颗，掷出几就是几，除非能用重掷机会。
    otherwise:
      en: A die that you throw alone is kept as it falls.
      fr: Un dé lancé seul est gardé d’office.
      zh: 单独掷的一颗，掷出几就是几。
    why:
      en: Keeping it is all that the player could do.
      fr: Le joueur ne pourrait rien faire d’autre que le garder.
      zh: 除了留下它，玩家别无选择。
    rival:
      en: The player keeps the last die by a move of its own.
      fr: Garder le dernier dé est une action à part entière.
      zh: 最后一颗也要自己说留，才算留下。
    declare: [cannot]

  - id: throw/last-pair
    title: {en: The last two dice, fr: Les deux derniers dés, zh: 最后两颗}
    basis: stated
    needs: {most_kept: {at-least: 2}}
    text:
      en: You may keep the last two dice together, and an exact total made that way counts.
      fr: On peut garder ensemble les deux derniers dés, et un total exact obtenu ainsi est valable.
      zh: 最后两颗可以一起留下，这样掷中也算数。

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
            en: If you keep the last two dice of the main stage together and they leave you one off, it counts as a plain miss.
            fr: Si l’on garde ensemble les deux derniers dés de la phase principale pour un total approché, c’est un simple échec.
            zh: 主阶段最后两颗一起留下，即使擦边也只算没中。
        forbidden:
          text:
            en: You may not keep the last two dice of the main stage together if they would leave you one off.
            fr: On ne peut pas garder ensemble les deux derniers dés de la phase principale s’ils donnent un total approché.
            zh: 主阶段最后两颗加起来正好擦边时，不许两颗都留。
        counts:
          text:
            en: If you keep the last two dice of the main stage together and they leave you one off, it counts like any total that is one off.
            fr: Si l’on garde ensemble les deux derniers dés de la phase principale pour un total approché, il compte comme tout autre total approché.
            zh: 主阶段最后两颗一起留下，擦边了照样算擦边。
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
      en: On your turn you throw {main.dice} dice, and try to make them add up to {main.goal.words}. This is the main stage of the turn.
      fr: À son tour, on lance {main.dice} dés, dont le total doit faire {main.goal.words}. C’est la phase principale du tour.
      zh: 轮到自己时掷{main.dice}颗骰子，要让总点数正好等于{main.goal.words}。这是一个回合的主阶段。

  - id: main/exact
    title: {en: Main stage made, fr: Phase principale réussie, zh: 主阶段掷中}
    basis: stated
    needs: {plays.main: true}
    set: {main.exact: {points: 1}}
    assumes: {stages.first: main}
    text:
      en: An exact total in the main stage {main.exact.words}.
      fr: Un total exact dans la phase principale {main.exact.words}.
      zh: 主阶段的总点数不多不少，就是掷中，{main.exact.words}。

  - id: main/one-off
    title: {en: One off, fr: Le total approché, zh: 擦边}
    basis: stated
    source: L'étouffée
    set: {margin: 1, main.one_off: {stage: etouffee}}
    assumes: {stages.first: main, margin: true}
    text:
      en: A total that misses by no more than {margin}, above or below, is called one off. In the main stage it {main.one_off.words}.
      fr: Un total qui manque l’objectif de {margin} au plus, par excès ou par défaut, est dit approché. Dans la phase principale, il {main.one_off.words}.
      zh: 没掷中，但相差不超过{margin}点（多了少了都算），叫擦边。主阶段擦边，{main.one_off.words}。

  - id: main/all-thrown
    title: {en: All the dice first, fr: Tous les dés d’abord, zh: 掷完才能闷掷}
    basis: stated
    source: L'étouffée
    needs: {margin: true, plays.main: true, main.one_off.stage: etouffee, main.exact.stage: null}
    text:
      en: There is no étouffée until you have finished throwing all {main.dice} dice.
      fr: Il n’y a pas d’étouffée avant d’avoir fini de lancer les {main.dice} dés.
      zh: "{main.dice}颗骰子全部掷完之前，不能闷掷。"

  - id: main/after-lone-die
    title: {en: The last die thrown alone, fr: Le dernier dé lancé seul, zh: 最后一颗须单独掷}
    basis: derived
    source: L'étouffée
    reads: [one_off_pair]
    needs: {margin: true, one_off_pair: {not: counts}}
    assumes: {main.one_off.stage: etouffee, main.exact.stage: null, main.miss.stage: null}
    text:
      en: To earn the étouffée, you must have thrown your last die alone.
      fr: Pour obtenir l’étouffée, il faut avoir lancé seul son dernier dé.
      zh: 最后一颗必须是单独掷的，才能闷掷。
    otherwise:
      en: In the main stage, a total counts as one off only if you have thrown your last die alone.
      fr: Dans la phase principale, un total ne compte comme approché que si le dernier dé a été lancé seul.
      zh: 主阶段的最后一颗必须是单独掷的，才算擦边。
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
      zh: 主阶段掷出别的点数，{main.miss.words}。

  - id: etouffee/dice
    title: {en: The étouffée, fr: L’étouffée, zh: 闷掷}
    basis: stated
    source: L'étouffée
    needs: {plays.etouffee: true}
    set: {etouffee.dice: 3, etouffee.goal: 14}
    assumes: {etouffee.goal: {at-least: 0}}
    text:
      en: In the étouffée you try to make {etouffee.goal} with {etouffee.dice} dice, whatever the target is.
      fr: L’étouffée consiste à faire {etouffee.goal} avec {etouffee.dice} dés, quelle que soit la cible.
      zh: 闷掷（étouffée）不论目标数是多少，都用{etouffee.dice}颗骰子凑{etouffee.goal}点。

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
            en: You play the étouffée in the same turn, and may not decline it.
            fr: L’étouffée se joue dans le même tour, et ne se refuse pas.
            zh: 闷掷就在本回合进行，不能放弃。
        "true":
          text:
            en: You play the étouffée in the same turn. Before its first throw you may decline it, which ends the turn.
            fr: L’étouffée se joue dans le même tour. Avant son premier lancer, on peut la refuser, ce qui met fin au tour.
            zh: 闷掷就在本回合进行。掷第一把之前可以放弃，回合就此结束。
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
            en: In {stages.later.words}, you throw and keep dice as in the main stage.
            fr: Dans {stages.later.words}, on lance et l’on garde les dés comme dans la phase principale.
            zh: "{stages.later.words}时，和主阶段一样边掷边留。"
        single:
          text:
            en: In {stages.later.words}, you throw all the dice just once, and their total decides. A total that is one off then always counts as such.
            fr: Dans {stages.later.words}, on lance tous les dés une seule fois, et leur total décide. Un total approché compte alors toujours comme tel.
            zh: "{stages.later.words}时，全部骰子只掷一把，看总点数定结果。这时擦边一律算数。"
        double-single:
          text:
            en: In the double étouffée you throw all the dice just once, and their total decides. In any other stage you throw and keep them as in the main stage.
            fr: Dans la double étouffée, on lance tous les dés une seule fois, et leur total décide. Ailleurs, on les lance et on les garde comme dans la phase principale.
            zh: 双重闷掷时全部骰子只掷一把，看总点数定结果；其他阶段和主阶段一样边掷边留。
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
      fr: Un total exact transforme l’étouffée, et {etouffee.exact.words}.
      zh: 闷掷掷中，叫闷掷成功（étouffée transformée），{etouffee.exact.words}。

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
    needs: {plays.etouffee: true, margin: true, most_kept: {at-least: 2}, rescue_throws: {not: single}}
    option:
      name: double_on_pair
      default: as-main
      values:
        as-main:
          text:
            en: If the last two dice together leave you one off in a later stage, the rule is the same as in the main stage.
            fr: Si les deux derniers dés donnent ensemble un total approché dans une phase suivante, la règle est celle de la phase principale.
            zh: 主阶段之后，最后两颗一起留下正好擦边的，照主阶段的规矩办。
        counts:
          text:
            en: In the étouffée you may always keep the last two dice together, and a total that is one off still {etouffee.one_off.words}.
            fr: Dans l’étouffée, on peut toujours garder ensemble les deux derniers dés, et même alors un total approché {etouffee.one_off.words}.
            zh: 闷掷时最后两颗总可以一起留下，擦边了照样算，{etouffee.one_off.words}。
    why:
      en: The text asks that the throwing be over for the main stage only, and here one condition serves for both stages. That is not the most literal reading, which is double_on_pair=counts.
      fr: Le texte n’impose d’achever les lancers que dans la phase principale, et l’on applique ici la même condition aux deux phases. Ce n’est pas la lecture la plus littérale, qui est double_on_pair=counts.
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
      zh: 闷掷掷出别的点数，{etouffee.miss.words}。

  - id: double/dice
    title: {en: The double étouffée, fr: La double étouffée, zh: 双重闷掷}
    basis: stated
    source: L'étouffée
    needs: {plays.double: true}
    set: {double.dice: 2, double.goal: 7}
    text:
      en: In the double étouffée you try to make {double.goal.words} with {double.dice} dice.
      fr: La double étouffée consiste à faire {double.goal.words} avec {double.dice} dés.
      zh: 双重闷掷用{double.dice}颗骰子凑{double.goal.words}。

  - id: double/compulsory
    title: {en: No declining a double étouffée, fr: La double ne se refuse pas, zh: 双重闷掷不能放弃}
    basis: stated
    source: L'étouffée
    needs: {plays.double: true}
    text:
      en: You may not decline a double étouffée.
      fr: Une double étouffée ne se refuse pas.
      zh: 双重闷掷不能放弃。

  - id: double/exact
    title: {en: Double étouffée made, fr: Double étouffée transformée, zh: 双重闷掷成功}
    basis: stated
    source: L'étouffée
    needs: {plays.double: true}
    set: {double.exact: {wins: true}}
    text:
      en: An exact total in the double étouffée {double.exact.words}.
      fr: Un total exact transforme la double étouffée, et {double.exact.words}.
      zh: 双重闷掷掷中，{double.exact.words}。

  - id: double/scores-stand
    title: {en: Scores after a double étouffée, fr: Les scores après une double, zh: 双重闷掷获胜不加分}
    basis: ruling
    source: L'étouffée
    needs: {plays.double: true, double.exact: {wins: true}}
    text:
      en: A win by double étouffée leaves every score as it was.
      fr: Une victoire par double étouffée ne modifie aucun score.
      zh: 靠双重闷掷获胜时，各人的分数都不变。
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
      zh: 双重闷掷掷出别的点数，不论多么接近，一律{double.miss.words}。

  - id: convaincante/main
    title: {en: The convaincante, fr: La convaincante, zh: 一锤定音}
    basis: stated
    source: La convaincante
    needs: {has.convaincante: true}
    set: {convaincante_dice: 3}
    assumes: {stages.first: main, main.goal: target}
    text:
      en: If you throw {convaincante_dice} dice or more and, with those already kept, they make the target as they fall, the main stage ends there with an exact total. This is a convaincante.
      fr: Si un lancer de {convaincante_dice} dés ou plus fait la cible d’un coup avec les dés déjà gardés, la phase principale s’arrête là, sur un total exact. C’est une convaincante.
      zh: 一把掷出至少{convaincante_dice}颗骰子，加上已经留下的正好是目标数，主阶段就此算掷中。这叫一锤定音（convaincante）。

  - id: convaincante/etouffee
    title: {en: A convaincante in the étouffée, fr: La convaincante dans l’étouffée, zh: 闷掷时一锤定音}
    basis: ruling
    source: La convaincante
    needs: {plays.etouffee: true, etouffee.dice: {at-least: {value: convaincante_dice}}, rescue_throws: {not: single}}
    option:
      name: convaincante_in_rescue
      default: exact
      values:
        exact:
          text:
            en: A convaincante makes the étouffée in the same way.
            fr: Une convaincante transforme l’étouffée de la même façon.
            zh: 闷掷时一锤定音，同样算掷中。
        saves:
          text:
            en: A convaincante makes the étouffée in the same way, and saves throws as in the main stage. Only the throws of the étouffée are counted for this.
            fr: Une convaincante transforme l’étouffée de la même façon, et économise des lancers comme dans la phase principale. On ne compte alors que ceux de l’étouffée.
            zh: 闷掷时一锤定音，同样算掷中，也像主阶段那样得到重掷机会，已掷的次数只算闷掷的。
        none:
          text:
            en: There is no convaincante in the étouffée. Even if a throw makes the total as it falls, you must keep dice and throw the rest.
            fr: Il n’y a pas de convaincante dans l’étouffée. Même si un lancer fait le total d’un coup, il faut garder des dés et relancer les autres.
            zh: 闷掷没有一锤定音。即使一把就凑对了，也得照常留骰再掷。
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
      en: A convaincante counts at once, and you may not play on.
      fr: La convaincante compte aussitôt, sans qu’on puisse continuer.
      zh: 一锤定音当场生效，不能再往下掷。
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
      en: A convaincante in the main stage also earns you saved throws.
      fr: Dans la phase principale, une convaincante vaut aussi des lancers économisés.
      zh: 在主阶段一锤定音，还能得到重掷机会（lancers économisés）。

  - id: saved/main-only
    title: {en: No saved throws from an étouffée, fr: Rien d’économisé dans l’étouffée, zh: 闷掷不攒重掷机会}
    basis: ruling
    source: La convaincante
    reads: [convaincante_in_rescue]
    needs: {plays.etouffee: true, has.saved_throws: true, convaincante_in_rescue: exact, rescue_throws: {not: single}}
    text:
      en: A convaincante in the étouffée earns no saved throw.
      fr: Une convaincante dans l’étouffée n’économise aucun lancer.
      zh: 闷掷时一锤定音，得不到重掷机会。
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
            en: The number of throws saved is {saving.words}.
            fr: Le nombre de lancers économisés vaut {saving.words}.
            zh: 重掷的次数等于{saving.words}。
        five-minus-throws:
          set: {saving: {from: 5, less: throws}}
          text: *saved
        two:
          set: {saving: {from: 2, less: 0}}
          text: *saved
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
      en: In your next turn, each saved throw lets you throw the last die again.
      fr: Au tour suivant du même joueur, chaque lancer économisé lui permet de relancer le dernier dé.
      zh: 到自己的下一回合，每个重掷机会可以把最后一颗骰子重掷一次。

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
            en: Only the last die of the main stage may be thrown again, and only if you threw it alone and it did not make the total exact.
            fr: Seul se relance le dernier dé de la phase principale, s’il a été lancé seul sans donner un total exact.
            zh: 只有主阶段的最后一颗能重掷，而且它得是单独掷的，又没掷中。
        "true":
          text:
            en: The last die of any stage may be thrown again, if you threw it alone and it did not make the total exact. A stage that is played in one throw has no last die.
            fr: Le dernier dé de toute phase peut se relancer, s’il a été lancé seul sans donner un total exact. Une phase jouée en un seul lancer n’a pas de dernier dé.
            zh: 任何阶段的最后一颗都能重掷，只要它是单独掷的，又没掷中。只掷一把的阶段除外。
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
      en: Each rethrow spends a saved throw, and the new face replaces the old. You may stay instead, or go on until the total is exact or no saved throw is left.
      fr: Chaque relance dépense un lancer économisé, et la nouvelle face remplace l’ancienne. On peut en rester là, ou continuer jusqu’au total exact ou au dernier lancer économisé.
      zh: 重掷一次用掉一个机会，以新点数为准。可以随时停手，也可以掷到掷中或机会用完为止。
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
            en: Saved throws that you do not use in your next turn are lost.
            fr: Les lancers économisés qui n’ont pas servi au tour suivant sont perdus.
            zh: 下一回合没用完的重掷机会作废。
        "false":
          text:
            en: Saved throws that you do not use are kept until you spend them, and new ones are added to them.
            fr: Les lancers économisés se conservent jusqu’à leur emploi, et les nouveaux s’y ajoutent.
            zh: 没用完的重掷机会一直留着，还可以和新得的累加。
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
      en: With exactly {petarde_kept} dice kept in the main stage, you may try a pétarde. Line them up, touching, and throw the last die at them to knock out the middle one.
      fr: Avec exactement {petarde_kept} dés gardés dans la phase principale, on peut tenter une pétarde. On les range en ligne, l’un contre l’autre, et on les vise avec le dernier pour chasser le dé central.
      zh: 主阶段正好留下{petarde_kept}颗时，可以炮打（pétarde）：把它们紧挨着排成一行，拿最后一颗掷过去，把正中那颗撞出来。

  - id: petarde/any-total
    title: {en: A pétarde at any total, fr: "La pétarde, quel que soit le total", zh: 炮打不看点数}
    basis: derived
    source: La pétarde
    needs: {has.petarde: true}
    text:
      en: You may try a pétarde whatever the kept dice add up to.
      fr: On peut tenter la pétarde quel que soit le total des dés gardés.
      zh: 不论留下的是几点，都可以炮打。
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
      en: Once you have thrown the last die alone, it is too late for a pétarde, even with a saved throw in hand.
      fr: Une fois le dernier dé lancé seul, il est trop tard pour une pétarde, même avec un lancer économisé en réserve.
      zh: 最后一颗一经单独掷出，就不能再炮打，还有重掷机会也不行。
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
      zh: 炮打中没中，由同桌的人公断。

  - id: petarde/hit
    title: {en: Pétarde hit, fr: Pétarde réussie, zh: 炮打命中}
    basis: stated
    source: La pétarde
    needs: {has.petarde: true}
    set: {petarde_points: 1}
    text:
      en: A hit scores {petarde_points.words}.
      fr: Une pétarde réussie rapporte {petarde_points.words}.
      zh: 炮打命中，得{petarde_points.words}。

  - id: petarde/miss
    title: {en: Pétarde missed, fr: Pétarde manquée, zh: 炮打不中}
    basis: stated
    source: La pétarde
    needs: {has.petarde: true}
    text:
      en: A miss ends your turn, and you sit out your next one.
      fr: Une pétarde manquée met fin au tour, et son auteur saute son tour suivant.
      zh: 炮打不中，本回合结束，自己的下一回合还要罚停。

  - id: petarde/skip-clears
    title: {en: Sitting out once, fr: Un seul tour sauté, zh: 罚停只停一次}
    basis: ruling
    source: La pétarde
    needs: {has.petarde: true}
    text:
      en: You sit out by being passed over once, so play goes on even if everyone has missed a pétarde.
      fr: "La pénalité est purgée dès qu’un tour a été sauté : la partie continue donc même si tous ont manqué leur pétarde."
      zh: 被跳过一次就算罚完，所以即使人人炮打不中，也能接着玩。
    why:
      en: The text does not foresee several players waiting out a miss together.
      fr: Le texte n’envisage pas que plusieurs joueurs aient en même temps un tour à sauter.
      zh: 原文没有考虑多名玩家同时受罚的情形。
    rival:
      en: A skip is served only when some other player really throws in between.
      fr: La pénalité n’est purgée que si un autre joueur lance réellement entre-temps.
      zh: 只有其间确有别的玩家掷过骰子，处罚才算解除。
    declare: [cannot]
