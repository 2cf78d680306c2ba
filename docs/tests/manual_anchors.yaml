# The anchors that each page of the manual has been published with. Others may link to them, so none may go.
en/adapter: write-an-adapter 1-answer-one-operation 2-check-it 3-declare-more 4-play-whole-games when-it-goes-wrong
en/api: the-python-api play-a-game score-a-hand rule-sets dicerules-cardrules dicerules cardrules rule games
  dicegame-cardgame dicegame cardgame action step results diceresult cardresult score line errors
en/audit: auditing-recorded-games a-record options-and-house-rules files json
en/check: checking-an-implementation 1-give-it-an-adapter 2-run-the-check 3-read-a-finding 4-settle-the-readings
  5-accept-what-you-will-not-fix-yet 6-put-it-in-ci with-pytest when-the-adapter-breaks a-file-from-release-010
en/commands: the-command-line what-the-commands-share
en/edit-rules: edit-a-rule see-what-an-edit-changes what-old-and-new-may-be how-sure-the-answer-is
  the-effect-on-the-game markdown-and-json mend-the-examples released-behaviour-is-pinned add-an-option
en/examples: examples play hand deal-and-dealer one-example-for-several-games at-another-size-of-table
en/figures: figures what-a-check-catches speed-of-the-kit speed-of-the-reference
en/house-rules: house-rules what-a-file-can-say examples fourteen-lint files-as-people-save-them named-tables
  where-the-real-servers-differ patterns your-names-stay-yours
en/identify: identify-an-implementations-rules flags the-file settings-that-cant-be-told-apart json how-it-works limits
  what-it-looks-for values-that-are-not-known
en/protocol: the-adapter-protocol notation hello every-other-request deal dealer hand play dice cards bridging
  what-is-compared limits-and-failures asking-the-reference under-other-options
en/spec-format: the-spec-format reading-the-rules a-file a-rule options values patterns rivals
en/suite: what-a-check-tries generators drills plots-and-their-branches what-hello-changes coverage laws
  from-failures-to-findings the-mutation-proof generated-cases realistic-mistakes
en/table: at-the-table settle-a-hand exact-odds-for-the-dice play the-record the-computer-players speed
en/vectors: vectors-and-starters the-folder a-case a-spec starters
zh/adapter: 编写适配器 1-先支持一种操作 1-answer-one-operation 2-运行检查 2-check-it 3-逐项增加声明 3-declare-more 4-支持整局对局 4-play-whole-games
  常见问题 when-it-goes-wrong
zh/protocol: 适配器协议 记法 notation hello 其余请求的共同点 every-other-request deal dealer hand play 骰子 dice 纸牌 cards 弥合流程差异 bridging
  比较哪些内容 what-is-compared 限制与故障 limits-and-failures 向参考实现提问 asking-the-reference 改用其他选项时 under-other-options
