# Why no game could lead to a hand. The engine names the cause and the rule.
cannot-arise:
  en: "This hand cannot arise in play."
  fr: "Cette main ne peut pas se présenter en cours de partie."
  zh: "实际对局中不会出现这手牌。"
if-it-could:
  en: "Here is how it would be judged all the same."
  fr: "Voici tout de même comment elle serait jugée."
  zh: "以下仍照所给的牌计算。"
impossible:
  en: "That cannot happen under these rules. {reason}"
  fr: "Ces règles l’excluent. {reason}"
  zh: "本玩法中不会有这种情形。{reason}"

unreachable-no-piao:
  en: "Nobody can have chosen 漂."
  fr: "Personne n’a pu jouer gros."
  zh: "不会有人漂。"
unreachable-no-bao:
  en: "Nobody can have declared (报)."
  fr: "Personne n’a pu annoncer."
  zh: "不会有人报牌。"
unreachable-not-the-dealer:
  en: "Only the dealer wins on the deal."
  fr: "Seul le donneur peut gagner d’entrée."
  zh: "只有庄家能起手胡。"
unreachable-deal-after-bao:
  en: "A dealer who has declared (报) no longer wins on the deal."
  fr: "Le donneur qui a annoncé ne peut plus gagner d’entrée."
  zh: "庄家报牌之后，就不能再起手胡。"
unreachable-deal-before-bao:
  en: "The dealer wins on the deal before anyone else can declare (报)."
  fr: "Le donneur gagne d’entrée avant que les autres aient pu annoncer."
  zh: "庄家起手胡时，别家还来不及报牌。"
unreachable-not-own-card:
  en: "A card that is dealt or drawn comes from no other player."
  fr: "Une carte reçue à la donne ou piochée ne vient pas d’un autre joueur."
  zh: "起手的牌和摸到的牌，都不会来自别家。"
unreachable-own-discard:
  en: "Nobody wins on their own discard."
  fr: "On ne gagne pas sur sa propre défausse."
  zh: "不能胡自己打出的牌。"
unreachable-first-discard:
  en: "No other player discards before the dealer."
  fr: "Personne ne défausse avant le donneur."
  zh: "第一张牌总是庄家打出的。"
unreachable-first-flip:
  en: "The dealer's flip is never a first flip."
  fr: "La retourne du donneur ne compte jamais comme première retourne."
  zh: "庄家翻的牌不算翻出的第一张。"
unreachable-last-card:
  en: "Only a flip or a draw takes the last card of the stock."
  fr: "La dernière carte du talon ne peut être que retournée ou piochée."
  zh: "底牌的最后一张只能是翻出或摸到的。"
unreachable-no-gang:
  en: "Nobody can have laid four of a kind."
  fr: "Personne n’a pu poser de carré."
  zh: "不会有人杠牌。"
unreachable-early-pair:
  en: "No pair can have been eaten (吃) so early: there has been no card to eat."
  fr: "Aucune paire n’a pu être mangée si tôt : il n’y a encore eu aucune carte à manger."
  zh: "此前还没有牌可吃，不会有吃来的牌。"
unreachable-early-three:
  en: "So early, a three on the table could only have been stolen (偷)."
  fr: "Si tôt dans la manche, un brelan posé ne pourrait venir que d’un vol."
  zh: "此前还没有牌可碰，桌上的三条只可能是偷的。"
unreachable-early-four:
  en: "No four of a kind can have been laid so early."
  fr: "Aucun carré n’a pu être posé si tôt."
  zh: "这么早还不会有杠。"
unreachable-first-flip-disturbed:
  en: "There is no first flip after a 吃, a 碰 or a 杠."
  fr: "Il n’y a plus de première retourne après une paire mangée, un brelan pris ou un carré."
  zh: "有人吃、碰、杠之后，再翻的牌就不算翻出的第一张了。"
unreachable-first-flip-eaten:
  en: "The winner has eaten (吃) a flip of their own, so this flip is not the first."
  fr: "Le gagnant a déjà mangé une carte qu’il avait retournée : cette retourne n’est donc pas la première."
  zh: "胡牌的一家已经吃过自己翻的牌，这就不是他翻出的第一张。"
unreachable-nothing-to-eat:
  en: "This player is never offered a card that they may eat (吃)."
  fr: "Ce joueur n’a jamais l’occasion de manger une carte."
  zh: "这一家没有吃牌的机会。"
unreachable-declared-meld:
  en: "A player who declared (报) cannot have these melds: the opening was too early for them, and afterwards is too late."
  fr: "Qui a annoncé ne peut pas avoir posé ces combinaisons : à l’ouverture il était trop tôt, et ensuite trop tard."
  zh: "报了牌的人，桌上不会有这些牌：开局时还摆不了，报牌后又不能再摆。"
unreachable-no-draw:
  en: "Nothing in this hand gave it a draw on which to win."
  fr: "Rien dans cette main ne lui a valu de piocher la carte gagnante."
  zh: "这手牌没有摸牌的机会，不会胡在摸到的牌上。"
unreachable-small-hand-flips:
  en: "The 小家 does not flip."
  fr: "La petite main ne retourne pas de carte."
  zh: "小家不翻牌。"
unreachable-winning-card-laid:
  en: "The winning card cannot be one that is already in a meld."
  fr: "La carte gagnante ne peut pas être déjà posée dans une combinaison."
  zh: "胡的那张不会是已经摆上桌的牌。"
unreachable-not-ready:
  en: "The hand was not ready, so it cannot have been declared (报)."
  fr: "La main n’était pas prête : elle n’a donc pas pu être annoncée."
  zh: "这手牌当时还没有听牌，不能报。"
