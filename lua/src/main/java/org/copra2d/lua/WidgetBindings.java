package org.copra2d.lua;

import java.util.List;
import java.util.function.Function;
import org.copra2d.asset.Assets;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Font;
import org.copra2d.scene.Node;
import org.copra2d.text.BitmapFont;
import org.copra2d.text.Label;
import org.copra2d.text.TextAlignment;
import org.copra2d.ui.Button;
import org.copra2d.ui.Menu;
import org.copra2d.ui.MenuItem;
import org.copra2d.ui.Toggle;

/** Labels and menus. menus.lua builds the other kinds of menu item from these. */
final class WidgetBindings {
    private static final float MENU_GAP = 5;
    private static final int DISABLED_OPACITY = 90;
    private static final float DEFAULT_FONT_SIZE = 12;
    private static final List<TextAlignment> ALIGNMENTS =
            List.of(TextAlignment.LEFT, TextAlignment.CENTER, TextAlignment.RIGHT);

    private WidgetBindings() {}

    static void declare(Session session) {
        declareLabel(session.api, session.director.getAssets(), session.folder);
        declareItems(session);
        session.api
                .type("cc.Menu", Menu.class)
                .maker("create", in -> {
                    Menu menu = new Menu(in.objects(MenuItem.class).toArray(MenuItem[]::new));
                    menu.setPosition(session.director.getVisibleRegion().center());
                    return menu;
                })
                .method("alignItemsVertically", (menu, in) -> menu.alignItemsVertically(MENU_GAP))
                .method("alignItemsVerticallyWithPadding", (menu, in) -> menu.alignItemsVertically(in.real()))
                .method("alignItemsHorizontally", (menu, in) -> menu.alignItemsHorizontally(MENU_GAP))
                .method("alignItemsHorizontallyWithPadding", (menu, in) -> menu.alignItemsHorizontally(in.real()));
    }

    private static void declareLabel(Api api, Assets assets, GameFolder folder) {
        api.type("cc.Label", Label.class)
                .maker("create", in -> new Label("", DEFAULT_FONT_SIZE))
                .maker("createWithSystemFont", WidgetBindings::withSystemFont)
                .maker(
                        "createWithTTF",
                        in -> in.nextIs(Stack.TABLE)
                                ? withSettings(assets, folder, in)
                                : laidOut(new Label(in.text(), assets.font(in.file()), in.real()), in))
                .maker("createWithBMFont", in -> {
                    BitmapFont font = BitmapFont.load(assets, in.file());
                    font.getPages().forEach(folder::checkInside);
                    return aligned(new Label(in.text(), font), in);
                })
                .getter("getString", Label::getString)
                .method("setString", (label, in) -> label.setString(in.text()))
                .method("setTextColor", (label, in) -> {
                    Color color = in.color();
                    label.setColor(color);
                    label.setOpacity(color.alpha());
                })
                .method("setSystemFontSize", (label, in) -> label.setFontSize(in.real()))
                .method("setAlignment", (label, in) -> label.setAlignment(alignment(in)))
                .method("setHorizontalAlignment", (label, in) -> label.setAlignment(alignment(in)))
                .method("setMaxLineWidth", (label, in) -> label.setMaxLineWidth(in.real()))
                .method(
                        "setDimensions",
                        (label, in) -> label.setMaxLineWidth(in.size().width()))
                .method("enableOutline", (label, in) -> label.enableOutline(in.color(), in.real(1)))
                .method("disableEffect", (label, in) -> label.disableOutline());
        api.variant("cc.LabelTTF", Label.class).maker("create", WidgetBindings::withSystemFont);
    }

    private static void declareItems(Session session) {
        Api api = session.api;
        api.type("cc.MenuItem", MenuItem.class)
                .peerMethod("registerScriptTapHandler", (peer, in) -> peer.setTapHandler(peer.hold(in.function())))
                .peerMethod("unregisterScriptTapHandler", (peer, in) -> peer.setTapHandler(null))
                .method("activate", (item, in) -> item.activate())
                .getter("isEnabled", MenuItem::isEnabled)
                .method("setEnabled", (item, in) -> item.setEnabled(in.truth()));
        Api.Type<Button> sprite = api.variant("cc.MenuItemSprite", Button.class);
        sprite.function("create", in -> {
            Node normal = in.node();
            Node selected = in.has() ? in.node() : null;
            Node disabled = in.has() ? in.node() : null;
            return item(sprite, tap -> {
                Button button = selected == null ? new Button(normal, tap) : switching(normal, selected, tap);
                return disabled == null ? button : button.setLook(MenuItem.State.DISABLED, disabled);
            });
        });
        Api.Type<Button> label = api.variant("cc.MenuItemLabel", Button.class);
        label.function("create", in -> item(label, tap -> new Button(in.node(), tap)));
        Api.Type<Toggle> toggle = api.type("cc.MenuItemToggle", Toggle.class);
        toggle.function("create", in -> item(toggle, tap -> new Toggle(in.objects(Node.class), index -> tap.run())))
                .getter("getSelectedIndex", Toggle::getSelectedIndex)
                .method("setSelectedIndex", (item, in) -> item.setSelectedIndex(in.integer()));
    }

    /** Shows one node both for the focus and for a press, which as a look of the button it could not be. */
    private static Button switching(Node normal, Node selected, Runnable tap) {
        Rect box = normal.getBoundingBox();
        Node both = new Node();
        both.setContentSize(box.width(), box.height());
        for (Node look : List.of(normal, selected)) {
            both.addChild(look);
            Vec2 middle = new Vec2(box.width() / 2, box.height() / 2);
            look.setPosition(
                    look.getPosition().plus(middle).minus(look.getBoundingBox().center()));
            look.setCascadeOpacityEnabled(true);
        }
        Button button = new Button(both, tap);
        button.onState(state -> {
            selected.setVisible(state == MenuItem.State.FOCUSED || state == MenuItem.State.PRESSED);
            normal.setVisible(!selected.isVisible());
            both.setOpacity(state == MenuItem.State.DISABLED ? DISABLED_OPACITY : 255);
        });
        return button;
    }

    /** An item is made with what it calls, which is in the peer that it has only afterwards. */
    private static <T extends MenuItem> Peer item(Api.Type<T> type, Function<Runnable, T> maker) {
        NodePeer[] peer = new NodePeer[1];
        peer[0] = (NodePeer) type.adopt(maker.apply(() -> peer[0].tapped()));
        return peer[0];
    }

    private static Label withSystemFont(Arguments in) {
        String text = in.text();
        // The font's name.
        in.text();
        return laidOut(new Label(text, in.real()), in);
    }

    private static Label withSettings(Assets assets, GameFolder folder, Arguments in) {
        String kind = "a font's settings";
        in.skip(1);
        Font font = assets.font(folder.assetName(in.textField(kind, "fontFilePath")));
        float size = in.realField(kind, "fontSize", DEFAULT_FONT_SIZE);
        return aligned(new Label(in.text(), font, size), in);
    }

    private static Label aligned(Label label, Arguments in) {
        label.setAlignment(in.has() ? alignment(in) : TextAlignment.LEFT);
        label.setMaxLineWidth(in.real(0));
        return label;
    }

    private static Label laidOut(Label label, Arguments in) {
        label.setMaxLineWidth(in.has() ? in.size().width() : 0);
        label.setAlignment(in.has() ? alignment(in) : TextAlignment.LEFT);
        return label;
    }

    private static TextAlignment alignment(Arguments in) {
        return in.constant("cc.TEXT_ALIGNMENT", ALIGNMENTS);
    }
}
