package org.copra2d.ui;

import org.copra2d.internal.input.Modality;
import org.copra2d.scene.Node;

/** Lies behind a modal menu, and keeps the player's input from all under it. */
final class Barrier extends Node {
    Barrier(Menu menu) {
        listeners().onTouchAndSwallow(touch -> {
            boolean shown = isShown();
            Runnable cancel = menu.cancelAction();
            if (shown && cancel != null && !menu.containsWorldPoint(touch.location())) {
                cancel.run();
            }
            return shown;
        });
        listeners().on(Modality.class, asked -> {
            if (isShown()) {
                listeners().stopPropagation();
            }
        });
    }
}
