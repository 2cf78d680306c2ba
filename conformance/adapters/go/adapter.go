// Connects your engine to `fourteen check`. 把你的引擎接到 `fourteen check` 上。
//
// An optional field is a pointer, as in Fan: Ptr(2). A number among a request's options is a float64.
// 可选字段是指针，如 Fan: Ptr(2)。请求的 options 中，数字的类型是 float64。
package main

import "strings"

type Adapter struct{}

func main() {
	serve(Adapter{})
}

func (Adapter) Hello(request HelloRequest) (HelloReply, error) {
	// Declare each operation as you write it. The other rule sets are quatorze, doushisi-long and doushisi-poker56.
	// 每写好一种操作，就加进 features。其他规则集有 quatorze、doushisi-long 和 doushisi-poker56。
	rulesets := map[string]Declaration{"doushisi-poker52": {Features: []string{"deal"}}}
	return HelloReply{Protocol: 1, Name: Ptr("my-engine"), Version: Ptr("0.1"), Rulesets: rulesets}, nil
}

func (Adapter) Deal(request DealRequest) (DealReply, error) {
	// Replace this with your engine's deck and deal.
	// 把这里换成你的引擎的整副牌和发牌张数。
	var deck []string
	for _, rank := range strings.Fields("A 2 3 4 5 6 7 8 9 10 J Q K") {
		for _, suit := range strings.Fields("S H D C") {
			deck = append(deck, rank+suit)
		}
	}
	hands := []int{8, 7, 7, 5}[:request.Players]
	stock := len(deck)
	for _, size := range hands {
		stock -= size
	}
	return DealReply{Hands: hands, Stock: stock, Deck: deck}, nil
}

func (Adapter) Hand(request HandRequest) (HandReply, error) {
	// TODO hand: say whether the cards win. Declare "points", "fan" and "payments" once you report them.
	// 判断这手牌能不能胡。能给出点数、番数、输赢之后，再声明 "points"、"fan"、"payments"。
	return HandReply{}, Unsupported("hand is not written yet")
}

func (Adapter) Play(request PlayRequest) (PlayReply, error) {
	// TODO play: start a new game, and give its state at the start and after each move.
	// At a move that is not legal, stop and give its index as `refused`.
	// 新开一局，给出开始时和每走一步之后的状态。遇到不合法的一步就停下，把它的下标写入 `refused`。
	return PlayReply{}, Unsupported("play is not written yet")
}

func (Adapter) Dealer(request DealerRequest) (DealerReply, error) {
	// TODO dealer: say who deals next, or nil if the cutter may not cut.
	// 给出下一局的庄家；该座位无权校牌时为 nil。
	return DealerReply{}, Unsupported("dealer is not written yet")
}
