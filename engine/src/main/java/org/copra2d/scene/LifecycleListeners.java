package org.copra2d.scene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.copra2d.scheduler.Faults;

/**
 * Those who hear one node's lifecycle. A hook or a listener may remove the node, which begins a later event inside an
 * earlier one. So calls are queued as their event begins and made from the queue, and everyone hears them in order.
 */
final class LifecycleListeners {
    /** Those who hear each event before the node's children do, and those who hear it after. */
    final Group early = new Group();

    final Group late = new Group();

    static LifecycleListeners of(Node node) {
        if (node.place.listeners == null) {
            node.place.listeners = new LifecycleListeners();
        }
        return node.place.listeners;
    }

    static final class Group {
        private record Call(Consumer<? super NodeEvent> listener, NodeEvent event) {}

        private final List<Consumer<? super NodeEvent>> listeners = new ArrayList<>(1);
        private final Queue<Call> waiting = new ArrayDeque<>(1);

        void add(Consumer<? super NodeEvent> listener) {
            if (!listeners.contains(listener)) {
                listeners.add(listener);
            }
        }

        void remove(Consumer<? super NodeEvent> listener) {
            listeners.remove(listener);
            waiting.removeIf(call -> call.listener.equals(listener));
        }

        void queue(NodeEvent event) {
            listeners.forEach(listener -> waiting.add(new Call(listener, event)));
        }

        void deliver(Node node, Faults faults) {
            for (Call call = waiting.poll(); call != null; call = waiting.poll()) {
                try {
                    call.listener.accept(call.event);
                } catch (Throwable thrown) {
                    faults.report(node, "a listener for " + call.event, thrown);
                }
            }
        }
    }
}
