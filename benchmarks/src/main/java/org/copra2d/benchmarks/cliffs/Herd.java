package org.copra2d.benchmarks.cliffs;

import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.input.InputEvent;
import org.copra2d.math.Vec2;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;

/** Many small children of one running parent, sorted by y. Each has its number as its tag and in its name. */
final class Herd {
    static final int HEIGHT = 720;

    final Director director;
    final Node parent;

    /** An empty sibling of the parent. */
    final Node elsewhere = new Node();

    private final SplittableRandom random = new SplittableRandom(1);
    private final Supplier<Node> maker;
    private final Node[] nodes;
    private int turn;

    Herd(Director director, int size, Node parent, Supplier<Node> maker) {
        this.director = director;
        this.parent = parent;
        this.maker = maker;
        nodes = new Node[size];
        for (int i = 0; i < size; i++) {
            spawn(i);
        }
        Scenes.run(director, parent, elsewhere);
    }

    /** Returns a call among plain sprites. */
    static Call call(String name, Consumer<Herd> once) {
        return call(name, node -> {}, once);
    }

    /** Returns a call among sprites that have each been through {@code setUp}. */
    static Call call(String name, Consumer<Node> setUp, Consumer<Herd> once) {
        return call(name, (director, size) -> of(director, size, setUp), once);
    }

    static Call call(String name, Builder builder, Consumer<Herd> once) {
        return new Call(name, false, (director, size) -> {
            Herd herd = builder.build(director, size);
            return count -> {
                for (int i = 0; i < count; i++) {
                    once.accept(herd);
                }
            };
        });
    }

    static Call onAll(Call call) {
        return new Call(call.name(), true, call.builder());
    }

    static Herd of(Director director, int size, Consumer<Node> setUp) {
        Texture texture = director.getAssets().createTexture(new Image(1, 1));
        return new Herd(director, size, new Node(), () -> {
            Node node = new Sprite(texture);
            setUp.accept(node);
            return node;
        });
    }

    int size() {
        return nodes.length;
    }

    /** Returns each number in turn, round and round. */
    int nextNumber() {
        turn = (turn + 1) % nodes.length;
        return turn;
    }

    Node next() {
        return nodes[nextNumber()];
    }

    Node get(int number) {
        return nodes[number];
    }

    int anyZ() {
        return -random.nextInt(HEIGHT);
    }

    Vec2 anyPoint() {
        return new Vec2(random.nextInt(1280), random.nextInt(HEIGHT));
    }

    /** Changes the next node's z by one. */
    void walkOne() {
        Node node = next();
        node.setLocalZOrder(node.getLocalZOrder() + (random.nextBoolean() ? 1 : -1));
    }

    /** Removes the oldest node, and adds a new one anywhere. */
    void replaceOne() {
        int number = nextNumber();
        nodes[number].removeFromParent();
        spawn(number);
    }

    void inject(InputEvent event) {
        director.getInput().inject(event);
    }

    private void spawn(int number) {
        Node node = maker.get();
        node.setContentSize(4, 4);
        node.setPosition(anyPoint());
        node.setTag(number);
        node.setName("node " + number);
        parent.addChild(node, -(int) node.getPositionY());
        nodes[number] = node;
    }

    /** Makes a herd. */
    interface Builder {
        Herd build(Director director, int size);
    }
}
