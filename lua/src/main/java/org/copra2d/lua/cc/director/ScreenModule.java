package org.copra2d.lua.cc.director;

import java.util.List;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.platform.Letterbox;
import org.copra2d.platform.ResolutionPolicy;
import org.copra2d.scene.Screen;

/** {@code cc.GLView}, which is the window and the design resolution, and what {@code cc.Director} says of those. */
public final class ScreenModule {
    /** In the order of {@code cc.ResolutionPolicy}. */
    private static final List<ResolutionPolicy> POLICIES = List.of(
            ResolutionPolicy.EXACT_FIT,
            ResolutionPolicy.NO_BORDER,
            ResolutionPolicy.SHOW_ALL,
            ResolutionPolicy.FIXED_HEIGHT,
            ResolutionPolicy.FIXED_WIDTH);

    /** Covers a float's rounding, and the 1 / 60 that a display of 59.94 Hz is meant to be. */
    private static final double NEAR = 0.002;

    private final Binder binder;
    private final Screen screen;
    private double interval = 1 / 60.0;

    private ScreenModule(Binder binder) {
        this.binder = binder;
        screen = binder.director().getScreen();
    }

    /** Declares the classes, after {@code cc.Director}. */
    public static void bind(Binder binder) {
        ScreenModule module = new ScreenModule(binder);
        LuaClass<Screen> view = binder.type("cc.GLView", Screen.class);
        module.bindView(view);
        module.bindMakers(view);
        binder.type("cc.GLViewImpl", Screen.class);
        module.bindDirector(binder.classNamed("cc.Director", Void.class));
        binder.classNamed("cc.Application", Void.class)
                .command("setAnimationInterval(seconds: number)", module::setAnimationInterval);
    }

    private void bindView(LuaClass<Screen> type) {
        type.getter("getFrameSize(): Size", Screen::getWindowSize)
                .method("setFrameSize(width: number, height: number)", (view, in) -> setWindowSize(in.size()))
                .getter("getDesignResolutionSize(): Size", view -> winSize())
                .method("setDesignResolutionSize(width: number, height: number, policy: integer)", (view, in) -> {
                    Size size = in.size();
                    ResolutionPolicy policy = in.constant("cc.ResolutionPolicy", POLICIES);
                    if (size.width() == 0 || size.height() == 0) {
                        throw in.mistake("a side is 0");
                    }
                    view.setDesign(size, policy);
                })
                .integerGetter("getResolutionPolicy(): integer", view -> POLICIES.indexOf(view.getResolutionPolicy()))
                .getter("getVisibleSize(): Size", view -> visibleSize())
                .getter("getVisibleOrigin(): Point", view -> visibleOrigin())
                .getter("getVisibleRect(): Rect", view -> visibleRect())
                .alias("getSafeAreaRect", "getVisibleRect")
                .getter("getViewPortRect(): Rect", view -> viewport())
                .numberGetter(
                        "getScaleX(): number",
                        view -> box().width() / box().visible().width())
                .numberGetter(
                        "getScaleY(): number",
                        view -> box().height() / box().visible().height())
                .getter("getViewName(): string", Screen::getTitle)
                .method("setViewName(title: string)", (view, in) -> view.setTitle(in.text()))
                .getter("getFrameZoomFactor(): number", view -> 1)
                .method("setFrameZoomFactor(zoom: number)", (view, in) -> takeZoom(in))
                .method("setCursorVisible(on: boolean)", (view, in) -> {
                    if (!in.truth()) {
                        in.warn("the mouse pointer stays visible");
                    }
                })
                // A desktop has no keyboard on the screen.
                .method("setIMEKeyboardState(open: boolean)", (view, in) -> in.skip(1))
                .method("endToLua()", (view, in) -> binder.director().end());
    }

    /** The window is open before any script runs, so these only change it. */
    private void bindMakers(LuaClass<Screen> type) {
        type.function("create(title: string): cc.GLView", this::titled)
                .function("createWithRect(title: string, rect: Rect, zoom?: number): cc.GLView", in -> {
                    titled(in);
                    Rect rect = in.rect();
                    takeZoom(in);
                    setWindowSize(new Size(rect.width(), rect.height()));
                    screen.setDesign(screen.getWindowSize(), ResolutionPolicy.SHOW_ALL);
                    return screen;
                })
                .function("createWithFullScreen(title: string): cc.GLView", in -> {
                    binder.director().setFullScreen(true);
                    return titled(in);
                });
    }

    private void bindDirector(LuaClass<Void> type) {
        type.function("getOpenGLView(): cc.GLView", in -> screen)
                .command("setOpenGLView(view: cc.GLView)", in -> in.object(Screen.class))
                .function("getWinSize(): Size", in -> winSize())
                .function("getWinSizeInPixels(): Size", in -> {
                    float density = binder.director().getAssets().getDefaultDensity();
                    return new Size(winSize().width() * density, winSize().height() * density);
                })
                .function("getVisibleSize(): Size", in -> visibleSize())
                .function("getVisibleOrigin(): Point", in -> visibleOrigin())
                .function("getSafeAreaRect(): Rect", in -> visibleRect())
                .function("convertToGL(point: Point): Point", in -> {
                    Vec2 point = in.point();
                    return new Vec2(point.x(), winSize().height() - point.y());
                })
                .alias("convertToUI", "convertToGL")
                .function("getAnimationInterval(): number", in -> interval)
                .command("setAnimationInterval(seconds: number)", this::setAnimationInterval);
    }

    /** A limit turns vsync off, so the display goes on setting the pace if that is what was asked for. */
    private void setAnimationInterval(Arguments in) {
        double seconds = in.seconds();
        if (seconds > 1) {
            throw in.mistake("a frame may take at most 1 second, but this is " + seconds);
        }
        interval = seconds;
        if (Math.abs(seconds / screen.getFrameInterval() - 1) > NEAR) {
            screen.setFrameLimit(Math.min(10_000, 1 / seconds));
        }
    }

    private static void takeZoom(Arguments in) {
        if (in.real(1) != 1) {
            in.warn("the window is not zoomed, but the player can resize it");
        }
    }

    private Screen titled(Arguments in) {
        screen.setTitle(in.text());
        return screen;
    }

    private void setWindowSize(Size size) {
        screen.setWindowSize(Math.round(size.width()), Math.round(size.height()));
    }

    /** The side that a policy lets grow is rounded up to whole points. */
    private Size winSize() {
        return winSizeOf(screen);
    }

    /** Returns the size that cocos2d-x lays things out by. */
    public static Size winSizeOf(Screen screen) {
        Rect visible = screen.getVisibleRegion();
        return switch (screen.getResolutionPolicy()) {
            case FIXED_WIDTH -> new Size(visible.width(), (float) Math.ceil(visible.height() - NEAR));
            case FIXED_HEIGHT -> new Size((float) Math.ceil(visible.width() - NEAR), visible.height());
            default -> screen.getDesignSize();
        };
    }

    private Size visibleSize() {
        Rect visible = screen.getVisibleRegion();
        return screen.getResolutionPolicy() == ResolutionPolicy.NO_BORDER
                ? new Size(visible.width(), visible.height())
                : winSize();
    }

    private Vec2 visibleOrigin() {
        return new Vec2(screen.getVisibleRegion().x(), screen.getVisibleRegion().y());
    }

    private Rect visibleRect() {
        return new Rect(
                visibleOrigin().x(),
                visibleOrigin().y(),
                visibleSize().width(),
                visibleSize().height());
    }

    private Letterbox box() {
        Size window = screen.getWindowSize();
        return Letterbox.fit(screen.getLayout(), Math.round(window.width()), Math.round(window.height()));
    }

    /** Where the whole design lies in the window, cut parts included. */
    private Rect viewport() {
        Letterbox box = box();
        float width = winSize().width() * box.width() / box.visible().width();
        float height = winSize().height() * box.height() / box.visible().height();
        return new Rect((box.surfaceWidth() - width) / 2, (box.surfaceHeight() - height) / 2, width, height);
    }
}
