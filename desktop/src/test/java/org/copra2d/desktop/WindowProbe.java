package org.copra2d.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.platform.ResolutionPolicy;
import org.copra2d.render.Image;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.Scheduler;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDL_Event;

/** A program of 400 by 300 points that prints the events it gets, and obeys commands on its standard input. */
final class WindowProbe extends Scene {
    private static final WindowConfig CONFIG = new WindowConfig("Probe", 400, 300);

    private final Desktop desktop;
    private final Director director;

    private WindowProbe(Desktop desktop) {
        this.desktop = desktop;
        director = desktop.getDirector();
        director.setClearColor(new Color(10, 20, 30, 255));
        setContentSize(400, 300);
        listeners().on(KeyEvent.class, System.out::println);
        listeners().on(MouseEvent.class, System.out::println);
        listeners().on(WindowEvent.class, System.out::println);
        listeners().onTouch(touch -> {
            System.out.println("touch began");
            return true;
        });
        scheduleOnce(dt -> System.out.println("ready"), 0);
    }

    public static void main(String[] arguments) {
        try {
            switch (arguments[0]) {
                case "window" -> obeyCommands(Desktop.openWindow(CONFIG));
                case "no-border" ->
                    obeyCommands(Desktop.openWindow(CONFIG.withResolutionPolicy(ResolutionPolicy.NO_BORDER)));
                case "either" -> obeyCommands(Desktop.openWindowOrOffscreen(CONFIG));
                case "own loop" -> stepByHand(Desktop.openWindow(CONFIG));
                case "many" -> openMany();
                default -> throw new IllegalArgumentException(arguments[0]);
            }
            System.out.println("returned");
        } catch (DesktopUnavailableException missing) {
            System.out.println("unavailable: " + missing.getMessage());
        }
    }

    @Override
    public void onCleanup() {
        System.out.println("cleanup");
    }

    private static void obeyCommands(Desktop desktop) {
        System.out.println(desktop.isOffscreen() ? "offscreen" : "window");
        WindowProbe probe = new WindowProbe(desktop);
        BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        Thread reader = new Thread(() ->
                commands.lines().forEach(line -> probe.director.getScheduler().post(() -> probe.obey(line))));
        reader.setDaemon(true);
        reader.start();
        probe.director.runWithScene(probe);
        desktop.run();
    }

    private static void stepByHand(Desktop desktop) {
        Director director = desktop.getDirector();
        director.runWithScene(new WindowProbe(desktop));
        while (!director.hasEnded()) {
            director.mainLoop();
        }
    }

    private void obey(String command) {
        switch (command) {
            case "text" -> listeners().on(TextEvent.class, System.out::println);
            case "stop" -> director.stopAnimation();
            case "start" -> director.startAnimation();
            case "region" -> System.out.println(director.getVisibleRegion());
            case "design" -> director.getScreen().setDesign(new Size(100, 100), ResolutionPolicy.FIXED_WIDTH);
            case "size" -> {
                director.getScreen().setWindowSize(300, 600);
                director.getScreen().setTitle("Tall");
                director.getScreen().setFrameLimit(50);
                System.out.println("at once " + director.getVisibleRegion());
            }
            case "full" -> director.setFullScreen(!director.isFullScreen());
            case "pixels" -> print(desktop);
            case "close" -> SDLEvents.SDL_PushEvent(SDL_Event.create().type(SDLEvents.SDL_EVENT_QUIT));
            case "hold" -> holdAtNextKey(() -> {});
            case "hold and end" -> holdAtNextKey(director::end);
            case "hold and throw" ->
                holdAtNextKey(() -> {
                    throw new IllegalStateException("thrown while held");
                });
            case "exit" -> System.exit(7);
            default -> throw new IllegalArgumentException(command);
        }
        // Two turns of the loop later, the command has had its effect on the window.
        Scheduler scheduler = director.getScheduler();
        scheduler.post(() -> scheduler.post(() -> System.out.println("done " + command)));
    }

    /** Does inside SDL's pump what Windows does while a window is dragged: it stays there, and offers redraws. */
    private void holdAtNextKey(Runnable inFirstFrame) {
        SDLEvents.SDL_AddEventWatch(
                (unused, address) -> {
                    SDL_Event key = SDL_Event.create(address);
                    if (key.type() == SDLEvents.SDL_EVENT_KEY_DOWN) {
                        SDL_Event redraw = SDL_Event.create().type(SDLEvents.SDL_EVENT_WINDOW_EXPOSED);
                        redraw.window().windowID(key.key().windowID()).data1(1);
                        long before = director.getTotalFrames();
                        director.getScheduler().post(inFirstFrame);
                        for (int i = 0; i < 5; i++) {
                            SDLEvents.SDL_PushEvent(redraw);
                        }
                        System.out.println("frames while held: " + (director.getTotalFrames() - before));
                    }
                    return true;
                },
                0);
    }

    private static void openMany() {
        for (int round = 0; round < 2; round++) {
            Desktop.run(CONFIG, director -> {
                Scene scene = new Scene();
                scene.scheduleOnce(dt -> director.end(), 0);
                return scene;
            });
            try (Desktop alone = Desktop.openOffscreen(CONFIG)) {
                draw(alone, 1);
                print(alone);
                Desktop.openWindow(CONFIG);
            } catch (IllegalStateException refused) {
                System.out.println("refused: " + refused.getMessage());
            }
        }
        try (Desktop first = Desktop.openWindow(CONFIG);
                Desktop second = Desktop.openWindow(CONFIG.withFrameLimit(30));
                Desktop hidden = Desktop.openOffscreen(new WindowConfig("", 2000, 1500))) {
            draw(first, 2);
            draw(second, 3);
            draw(hidden, 4);
            print(first);
            print(second);
            print(hidden);
        }
    }

    private static void draw(Desktop desktop, int blue) {
        desktop.getDirector().setClearColor(new Color(0, 0, blue, 255));
        desktop.getDirector().mainLoop();
    }

    private static void print(Desktop desktop) {
        Image frame = desktop.readPixels();
        System.out.printf("pixels %dx%d %x%n", frame.getWidth(), frame.getHeight(), frame.getPixel(0, 0));
    }
}
