package adapter;

import adapter.Protocol.*;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;

/** Connects your engine to `fourteen check`. 把你的引擎接到 `fourteen check` 上。 */
public final class Adapter implements Operations {
    public static void main(String[] args) throws IOException {
        Server.serve(Adapter::new);
    }

    @Override
    public HelloReply hello(HelloRequest request) {
        // Declare each operation as you write it. The other rule sets are quatorze, doushisi-long and doushisi-poker56.
        // 每写好一种操作，就加进 features。其他规则集有 quatorze、doushisi-long 和 doushisi-poker56。
        Declaration poker52 = new Declaration();
        poker52.features = Arrays.asList("deal");

        HelloReply reply = new HelloReply();
        reply.protocol = 1;
        reply.name = "my-engine";
        reply.version = "0.1";
        reply.rulesets = new HashMap<>();
        reply.rulesets.put("doushisi-poker52", poker52);
        return reply;
    }

    @Override
    public DealReply deal(DealRequest request) {
        // Replace this with your engine's deck and deal.
        // 把这里换成你的引擎的整副牌和发牌张数。
        DealReply reply = new DealReply();
        reply.deck = new ArrayList<>();
        for (String rank : "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ")) {
            for (String suit : "S H D C".split(" ")) {
                reply.deck.add(rank + suit);
            }
        }
        reply.hands = Arrays.asList(8, 7, 7, 5).subList(0, request.players);
        reply.stock = reply.deck.size() - reply.hands.stream().mapToInt(size -> size).sum();
        return reply;
    }

    @Override
    public HandReply hand(HandRequest request) {
        // TODO hand: say whether the cards win. Declare "points", "fan" and "payments" once you report them.
        // 判断这手牌能不能胡。能给出点数、番数、输赢之后，再声明 "points"、"fan"、"payments"。
        throw new Unsupported("hand is not written yet");
    }

    @Override
    public PlayReply play(PlayRequest request) {
        // TODO play: start a new game, and give its state at the start and after each move.
        // At a move that is not legal, stop and give its index as `refused`.
        // 新开一局，给出开始时和每走一步之后的状态。遇到不合法的一步就停下，把它的下标写入 `refused`。
        throw new Unsupported("play is not written yet");
    }

    @Override
    public DealerReply dealer(DealerRequest request) {
        // TODO dealer: say who deals next, or null if the cutter may not cut.
        // 给出下一局的庄家；该座位无权校牌时为 null。
        throw new Unsupported("dealer is not written yet");
    }
}
