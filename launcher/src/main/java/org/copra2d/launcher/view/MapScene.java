package org.copra2d.launcher.view;

import org.copra2d.input.Input;
import org.copra2d.input.Key;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchListener;
import org.copra2d.launcher.cli.Console;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.LayerColor;
import org.copra2d.text.Label;
import org.copra2d.tiled.Cell;
import org.copra2d.tiled.MapObject;
import org.copra2d.tiled.ObjectLayer;
import org.copra2d.tiled.TileMap;

/** Shows a map as a game would draw it, with its shapes outlined, to pan and zoom. */
final class MapScene extends Scene {
    private static final Color BACKGROUND = Color.rgb(0x1B1E27);
    private static final Color OUTLINE = Color.rgb(0x4DE3FF);
    private static final int BAR_HEIGHT = 30;
    private static final Vec2 MIDDLE = new Vec2(Gallery.WIDTH / 2f, (Gallery.HEIGHT - BAR_HEIGHT) / 2f);
    private static final String HELP = "Drag or arrows pan, wheel or + and - zoom, 0 fits, O hides shapes";
    private static final float PAN_SPEED = 700;
    private static final float ZOOM_STEP = 1.25f;
    private static final float MAX_ZOOM = 32;

    private final String title;
    private final TileMap map;
    private final DrawNode outlines = new DrawNode();
    private final Label status = new Label("", 14);
    private final float fittingZoom;

    MapScene(String title, TileMap map, Runnable quit) {
        this.title = Console.printable(title);
        this.map = map;
        fittingZoom = Math.min(4, Math.min(2 * MIDDLE.x() / map.getWidth(), 2 * MIDDLE.y() / map.getHeight()));
        addChild(new LayerColor(BACKGROUND));
        addChild(map);
        map.addChild(outlines, Integer.MAX_VALUE);
        for (ObjectLayer layer : map.getLayers(ObjectLayer.class)) {
            layer.getObjects().stream()
                    .filter(object -> layer.isShown() && object.isVisible() && layer.getNode(object) == null)
                    .forEach(this::outline);
        }
        LayerColor bar = new LayerColor(BACKGROUND);
        bar.setContentSize(Gallery.WIDTH, BAR_HEIGHT);
        bar.setPosition(0, Gallery.HEIGHT - BAR_HEIGHT);
        addChild(bar);
        status.setAnchorPoint(0, 0.5f);
        status.setPosition(12, BAR_HEIGHT / 2f);
        bar.addChild(status);
        listen(quit);
        fit();
        scheduleUpdate();
    }

    @Override
    public void update(float dt) {
        Input input = getDirector().getInput();
        int right = (input.isKeyDown(Key.RIGHT) ? 1 : 0) - (input.isKeyDown(Key.LEFT) ? 1 : 0);
        int up = (input.isKeyDown(Key.UP) ? 1 : 0) - (input.isKeyDown(Key.DOWN) ? 1 : 0);
        pan(new Vec2(right, up).times(-PAN_SPEED * dt));
    }

    private void listen(Runnable quit) {
        listeners().onKeyPressed(key -> {
            switch (key) {
                case EQUALS, KEYPAD_PLUS -> zoom(ZOOM_STEP, MIDDLE);
                case MINUS, KEYPAD_MINUS -> zoom(1 / ZOOM_STEP, MIDDLE);
                case DIGIT_0 -> fit();
                case O -> outlines.setVisible(!outlines.isVisible());
                case ESCAPE -> quit.run();
                default -> {}
            }
        });
        listeners()
                .on(
                        MouseEvent.Scrolled.class,
                        wheel -> zoom((float) Math.pow(ZOOM_STEP, wheel.dy()), wheel.location()));
        listeners().on(MouseEvent.Moved.class, mouse -> report(mouse.location()));
        listeners().onTouch(new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                return true;
            }

            @Override
            public void onTouchMoved(Touch touch) {
                pan(touch.delta());
            }
        });
    }

    private void outline(MapObject object) {
        if (object.getShape() == MapObject.Shape.POINT
                || object.getBounds().width() + object.getBounds().height() == 0) {
            outlines.drawSolidCircle(object.getPosition(), 3, OUTLINE);
        } else if (object.getPoints().size() <= DrawNode.MAX_POINTS) {
            outlines.drawHairline(object.getPoints(), object.getShape() != MapObject.Shape.POLYLINE, OUTLINE);
        }
    }

    private void fit() {
        map.setScale(fittingZoom);
        map.setPosition(MIDDLE.minus(new Vec2(map.getWidth(), map.getHeight()).times(fittingZoom / 2)));
        report(MIDDLE);
    }

    private void pan(Vec2 by) {
        map.setPosition(map.getPosition().plus(by));
    }

    /** Keeps the place that is under a point of the window there. */
    private void zoom(float factor, Vec2 about) {
        float scale = Math.max(fittingZoom / 4, Math.min(MAX_ZOOM, map.getScaleX() * factor));
        map.setPosition(about.plus(map.getPosition().minus(about).times(scale / map.getScaleX())));
        map.setScale(scale);
        report(about);
    }

    private void report(Vec2 pointer) {
        Cell cell = map.cellAt(map.convertToNodeSpace(pointer));
        status.setString(title + "   " + Math.round(100 * map.getScaleX()) + "%   column " + cell.column() + ", row "
                + cell.row() + "      " + HELP);
    }
}
