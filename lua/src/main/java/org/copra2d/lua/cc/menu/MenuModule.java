package org.copra2d.lua.cc.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.cc.label.LabelFont;
import org.copra2d.lua.cc.label.LabelForms;
import org.copra2d.lua.cc.sprite.TextureCache;
import org.copra2d.lua.cc.support.Overlooked;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;
import org.copra2d.ui.Menu;
import org.copra2d.ui.MenuItem;
import org.copra2d.ui.MenuItem.State;
import org.jspecify.annotations.Nullable;

/** {@code cc.Menu} and its items. It needs the labels and the sprites. */
public final class MenuModule implements LuaModule {
    /** The font of the {@code cc.MenuItemFont}s that are made next. */
    private static final class NextFont {
        String name = "Marker Felt";
        int size = 32;
    }

    @Override
    public void bind(Binder binder) {
        bindItem(binder);
        bindLabelItems(binder);
        bindSpriteItems(binder);
        bindToggle(binder);
        binder.type("cc.Menu", Menu.class)
                .maker("create(...: cc.MenuItem) or (items: cc.MenuItem[])", in -> menu(binder, in))
                .alias("new", "create")
                .alias("createWithItem", "create")
                .alias("createWithArray", "create")
                .getter("isEnabled(): boolean", Menu::isEnabled)
                .method("setEnabled(on: boolean)", (menu, in) -> menu.setEnabled(in.truth()))
                .getter("isFocusEnabled(): boolean", Menu::isFocusEnabled)
                .method("setFocusEnabled(on: boolean)", (menu, in) -> menu.setFocusEnabled(in.truth()))
                .method("alignItemsVertically()", (menu, in) -> MenuLayout.vertically(menu, MenuLayout.GAP))
                .method(
                        "alignItemsVerticallyWithPadding(gap: number)",
                        (menu, in) -> MenuLayout.vertically(menu, in.real()))
                .method("alignItemsHorizontally()", (menu, in) -> MenuLayout.horizontally(menu, MenuLayout.GAP))
                .method(
                        "alignItemsHorizontallyWithPadding(gap: number)",
                        (menu, in) -> MenuLayout.horizontally(menu, in.real()))
                .method("alignItemsInColumns(...: integer)", MenuLayout::inColumns)
                .method("alignItemsInRows(...: integer)", MenuLayout::inRows);
    }

    private static void bindItem(Binder binder) {
        binder.type("cc.MenuItem", MenuItem.class)
                .maker("create()", in -> new ScriptItem())
                .alias("new", "create")
                .method("registerScriptTapHandler(fn: function)", (item, in) -> setHandler(item, in, in.value()))
                .method("unregisterScriptTapHandler()", (item, in) -> setHandler(item, in, null))
                .method("activate()", (item, in) -> item.activate())
                .method("selected()", (item, in) -> item.setPressed(true))
                .method("unselected()", (item, in) -> item.setPressed(false))
                .getter("isSelected(): boolean", item -> ScriptItem.isSelected(item.getState()))
                .getter("isEnabled(): boolean", MenuItem::isEnabled)
                .method("setEnabled(on: boolean)", (item, in) -> item.setEnabled(in.truth()))
                .getter(
                        "rect(): Rect",
                        item -> new Rect(
                                item.getPositionX() - item.getWidth() * item.getAnchorPointX(),
                                item.getPositionY() - item.getHeight() * item.getAnchorPointY(),
                                item.getWidth(),
                                item.getHeight()));
    }

    private static void bindLabelItems(Binder binder) {
        binder.type("cc.MenuItemLabel", LabelItem.class)
                .maker("create(label: cc.Node|nil)", in -> new LabelItem(node(in)))
                .getter("getLabel(): cc.Node|nil", LabelItem::getLabel)
                .method("setLabel(label: cc.Node|nil)", (item, in) -> item.setLabel(node(in)))
                .query("getString(): string", (item, in) -> label(item, in).getString())
                .method("setString(text: string)", (item, in) -> change(item, in, label -> label.setString(in.text())))
                .getter("getDisabledColor(): Color", item -> rgb(item.disabledColor))
                .method("setDisabledColor(color: Color)", (item, in) -> item.disabledColor = in.color());

        LabelForms labels = new LabelForms(binder);
        binder.type("cc.MenuItemAtlasFont", LabelItem.class)
                .maker("create(text: string, " + LabelForms.GRID + ")", in -> new LabelItem(labels.atlas(in)));

        NextFont next = new NextFont();
        binder.type("cc.MenuItemFont", LabelItem.class)
                .maker("create(text: string)", in -> {
                    LabelFont font = labels.make(binder.classNamed("cc.Label", Label.class));
                    font.useSystemFont(in, next.name, next.size);
                    font.label.setString(in.text());
                    return new LabelItem(font.label);
                })
                .function("getFontName(): string", in -> next.name)
                .command("setFontName(name: string)", in -> next.name = in.text())
                .function("getFontSize(): integer", in -> next.size)
                .command("setFontSize(fontSize: integer)", in -> next.size = in.integer())
                .query("getFontNameObj(): string", (item, in) -> font(binder, label(item, in)).systemName)
                .method(
                        "setFontNameObj(name: string)",
                        (item, in) -> change(
                                item,
                                in,
                                label -> font(binder, label).useSystemFont(in, in.text(), label.getFontSize())))
                .query("getFontSizeObj(): integer", (item, in) ->
                        (int) label(item, in).getFontSize())
                .method(
                        "setFontSizeObj(fontSize: integer)",
                        (item, in) -> change(
                                item,
                                in,
                                label -> font(binder, label)
                                        .useSystemFont(in, font(binder, label).systemName, in.integer())));
    }

    private static void bindSpriteItems(Binder binder) {
        LuaClass<SpriteItem> sprite = binder.type("cc.MenuItemSprite", SpriteItem.class)
                .maker(
                        "create(normal: cc.Node|nil, selected?: cc.Node, disabled?: cc.Node)",
                        in -> new SpriteItem(node(in), node(in), node(in)));
        LuaClass<SpriteItem> image = binder.type("cc.MenuItemImage", SpriteItem.class)
                .maker(
                        "create(normal?: string, selected?: string, disabled?: string)",
                        in -> new SpriteItem(picture(binder, in), picture(binder, in), picture(binder, in)));
        bindLook(sprite, image, "Normal", State.NORMAL);
        bindLook(sprite, image, "Selected", State.PRESSED);
        bindLook(sprite, image, "Disabled", State.DISABLED);
    }

    private static void bindLook(LuaClass<SpriteItem> sprite, LuaClass<SpriteItem> image, String name, State state) {
        sprite.getter("get" + name + "Image(): cc.Node|nil", item -> item.getLook(state))
                .method("set" + name + "Image(look: cc.Node|nil)", (item, in) -> item.setLook(state, node(in)));
        image.method(
                "set" + name + "SpriteFrame(frame: cc.SpriteFrame)",
                (item, in) -> item.setLook(state, new Sprite(in.object(SpriteFrame.class))));
    }

    private static void bindToggle(Binder binder) {
        LuaClass<ToggleItem> type = binder.type("cc.MenuItemToggle", ToggleItem.class);
        type.maker("create(...: cc.MenuItem)", in -> {
                    ToggleItem toggle = new ToggleItem();
                    type.adopt(toggle);
                    setChoices(binder, toggle, in.objects(MenuItem.class));
                    return toggle;
                })
                .method("addSubItem(item: cc.MenuItem)", (toggle, in) -> {
                    List<MenuItem> all = new ArrayList<>(toggle.choices);
                    all.add(in.object(MenuItem.class));
                    setChoices(binder, toggle, all);
                })
                .method(
                        "setSubItems(items: cc.MenuItem[])",
                        (toggle, in) -> setChoices(binder, toggle, in.objects(MenuItem.class)))
                .getter("getSubItems(): cc.MenuItem[]", toggle -> toggle.choices)
                .getter("getSelectedItem(): cc.MenuItem|nil", ToggleItem::getSelectedItem)
                .integerGetter("getSelectedIndex(): integer", ToggleItem::getSelectedIndex)
                .method("setSelectedIndex(index: integer)", (toggle, in) -> {
                    int index = in.integer();
                    if (index < 0 || index >= toggle.choices.size()) {
                        throw in.mistake("index must be 0 to " + (toggle.choices.size() - 1) + ", but is " + index);
                    }
                    toggle.setSelectedIndex(index);
                });
    }

    private static Menu menu(Binder binder, Arguments in) {
        Rect visible = binder.director().getVisibleRegion();
        Menu menu = new ScriptMenu(new Size(visible.x() + visible.maxX(), visible.y() + visible.maxY()));
        for (MenuItem item : in.objects(MenuItem.class)) {
            menu.addChild(item, menu.getChildrenCount());
        }
        return menu;
    }

    /** The choices that are not shown are in no tree, so the toggle holds their Lua sides. */
    private static void setChoices(Binder binder, ToggleItem toggle, List<MenuItem> choices) {
        if (!choices.isEmpty()) {
            toggle.setChoices(choices);
            binder.objectOf(toggle).put("choices", choices);
        }
    }

    private static void setHandler(MenuItem item, Arguments in, @Nullable Object function) {
        if (!(item instanceof ScriptItem own)) {
            throw new IllegalArgumentException(item + " was made in Java, and calls what Java gave it");
        }
        in.self().put("tap", function);
        own.handler = in.self().get("tap");
    }

    private static @Nullable Node node(Arguments in) {
        return in.has() ? in.object(Node.class) : null;
    }

    private static @Nullable Node picture(Binder binder, Arguments in) {
        String file = in.has() ? in.text() : "";
        return file.isEmpty()
                ? null
                : Overlooked.load(
                        in, file, name -> new Sprite(TextureCache.of(binder).load(file, name)));
    }

    private static Label label(LabelItem item, Arguments in) {
        if (!(item.getLabel() instanceof Label label)) {
            throw in.mistake("the item shows no cc.Label");
        }
        return label;
    }

    private static void change(LabelItem item, Arguments in, Consumer<Label> change) {
        change.accept(label(item, in));
        item.takeSizeOf(item.getLabel());
    }

    private static LabelFont font(Binder binder, Label label) {
        return LabelFont.of(binder.objectOf(label), binder.director().getAssets());
    }

    private static Map<String, Integer> rgb(Color color) {
        return Map.of("r", color.red(), "g", color.green(), "b", color.blue());
    }
}
