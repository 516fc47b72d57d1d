package org.copra2d.internal.input;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.copra2d.input.MultiTouchListener;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.TouchEvent.Phase;
import org.copra2d.input.TouchListener;
import org.copra2d.internal.event.Dispatcher;
import org.copra2d.internal.event.Registration;
import org.copra2d.scheduler.Faults;

/**
 * Offers new touches to listeners, and gives the rest of each touch to those that claimed it.
 *
 * <p>Every claim ends in exactly one call of ended or cancelled. That holds through whatever the listeners do because a
 * claim is taken off its finger before that last call is made, and nothing is called without a claim.
 */
final class TouchRouter {
    /** A listener's right to the rest of a touch. Both kinds of listener are told through the list form. */
    private record Claim(Registration registration, MultiTouchListener listener) {
        // By the registration alone, since a game's listener may define an equals that changes.
        @Override
        public boolean equals(Object other) {
            return other instanceof Claim that && registration == that.registration;
        }

        @Override
        public int hashCode() {
            return registration.hashCode();
        }
    }

    private static final class Finger {
        final Set<Claim> singleClaims = new LinkedHashSet<>();
        final Set<Claim> multiClaims = new LinkedHashSet<>();
        Touch touch;
        boolean swallowed;

        Finger(Touch touch) {
            this.touch = touch;
        }

        Set<Claim> claims(boolean multi) {
            return multi ? multiClaims : singleClaims;
        }
    }

    /** What one-by-one listeners hear. */
    record NewTouch(Finger finger, Registration registration) implements Dispatcher.Exclusive {
        void offerTo(TouchListener listener, boolean swallows) {
            if (listener.onTouchBegan(finger.touch)) {
                finger.singleClaims.add(new Claim(registration, new OneByOne(listener)));
                finger.swallowed = swallows;
            }
        }
    }

    /** What all-at-once listeners hear. */
    record NewTouches(List<Finger> fingers, Registration registration) implements Dispatcher.Exclusive {
        void offerTo(MultiTouchListener listener) {
            try {
                listener.onTouchesBegan(touchesOf(fingers));
            } finally {
                fingers.forEach(finger -> finger.multiClaims.add(new Claim(registration, listener)));
            }
        }
    }

    private record OneByOne(TouchListener listener) implements MultiTouchListener {
        @Override
        public void onTouchesMoved(List<Touch> touches) {
            touches.forEach(listener::onTouchMoved);
        }

        @Override
        public void onTouchesEnded(List<Touch> touches) {
            touches.forEach(listener::onTouchEnded);
        }

        @Override
        public void onTouchesCancelled(List<Touch> touches) {
            touches.forEach(listener::onTouchCancelled);
        }
    }

    private final Dispatcher dispatcher;
    private final Faults faults;
    private final LongSupplier sceneRequests;
    private final Map<Integer, Finger> fingers = new LinkedHashMap<>();

    TouchRouter(Dispatcher dispatcher, Faults faults, LongSupplier sceneRequests) {
        this.sceneRequests = sceneRequests;
        this.dispatcher = dispatcher;
        this.faults = faults;
    }

    List<Touch> touches() {
        return touchesOf(List.copyOf(fingers.values()));
    }

    /** Handles events of one phase for different fingers. Unless {@code heard}, new touches are offered to nobody. */
    void handle(List<TouchEvent> events, boolean heard) {
        Phase phase = events.get(0).phase();
        List<Finger> changed = new ArrayList<>();
        for (TouchEvent event : events) {
            Finger finger = fingers.get(event.id());
            if (phase == Phase.BEGAN) {
                if (finger != null) {
                    // Its end was lost on the way.
                    carryOn(Phase.CANCELLED, List.of(finger));
                }
                finger = new Finger(new Touch(event.id(), event.location(), event.location(), event.location()));
                fingers.put(event.id(), finger);
                changed.add(finger);
            } else if (finger != null) {
                Touch before = finger.touch;
                finger.touch = new Touch(before.id(), event.location(), before.location(), before.startLocation());
                changed.add(finger);
            }
        }
        if (phase != Phase.BEGAN) {
            carryOn(phase, changed);
        } else if (heard) {
            offer(changed);
        }
    }

    void cancelAll() {
        carryOn(Phase.CANCELLED, List.copyOf(fingers.values()));
    }

    /** Cancels the claims of listeners that have stopped hearing. */
    void cancelSilencedClaims() {
        if (!fingers.isEmpty()) {
            List<Finger> all = List.copyOf(fingers.values());
            faults.guardLoop(() -> {
                for (Finger finger : all) {
                    cancelSilenced(List.of(finger), false);
                }
                cancelSilenced(all, true);
            });
        }
    }

    private void cancelSilenced(List<Finger> among, boolean multi) {
        for (Claim claim : claimsOn(among, multi)) {
            if (!claim.registration.isHearing()) {
                tellApart(claim, Phase.CANCELLED, among, multi);
            }
        }
    }

    private void offer(List<Finger> begun) {
        long requests = sceneRequests.getAsLong();
        for (Finger finger : begun) {
            // Two fingers on one button must not ask for two scenes.
            if (requests != sceneRequests.getAsLong()) {
                finger.swallowed = true;
                continue;
            }
            dispatcher.begin();
            for (Registration listener : dispatcher.listenersFor(NewTouch.class)) {
                dispatcher.offer(listener, new NewTouch(finger, listener));
                finger.swallowed |= dispatcher.isStopped();
                if (finger.swallowed) {
                    break;
                }
            }
            dispatcher.end();
        }
        List<Finger> left = begun.stream().filter(finger -> !finger.swallowed).toList();
        dispatcher.begin();
        for (Registration listener : dispatcher.listenersFor(NewTouches.class)) {
            if (!left.isEmpty() && !dispatcher.isStopped()) {
                dispatcher.offer(listener, new NewTouches(left, listener));
            }
        }
        dispatcher.end();
        // A listener may have silenced itself in the very call in which it claimed.
        cancelSilencedClaims();
    }

    private void carryOn(Phase phase, List<Finger> changed) {
        long requests = sceneRequests.getAsLong();
        List<Finger> propagating = new ArrayList<>();
        for (Finger finger : changed) {
            if (requests == sceneRequests.getAsLong() && tellInTurn(phase, List.of(finger), false)) {
                propagating.add(finger);
            }
        }
        tellInTurn(phase, propagating, true);
        if (phase != Phase.MOVED) {
            for (Finger finger : changed) {
                claimsOn(List.of(finger), false).forEach(c -> tellApart(c, Phase.CANCELLED, List.of(finger), false));
                fingers.remove(finger.touch.id());
            }
            claimsOn(changed, true).forEach(claim -> tellApart(claim, Phase.CANCELLED, changed, true));
        }
    }

    /** Tells the claimers in order, and returns false if one stopped the propagation. */
    private boolean tellInTurn(Phase phase, List<Finger> changed, boolean multi) {
        dispatcher.begin();
        for (Claim claim : claimsOn(changed, multi)) {
            if (!dispatcher.isStopped()) {
                tell(claim, phase, changed, multi);
            }
        }
        boolean propagates = !dispatcher.isStopped();
        dispatcher.end();
        return propagates;
    }

    /** Tells one claimer in an event of its own, so that stopping the propagation affects nobody else. */
    private void tellApart(Claim claim, Phase phase, List<Finger> among, boolean multi) {
        dispatcher.begin();
        tell(claim, phase, among, multi);
        dispatcher.end();
    }

    private void tell(Claim claim, Phase phase, List<Finger> among, boolean multi) {
        List<Finger> held = among.stream()
                .filter(finger -> finger.claims(multi).contains(claim))
                .toList();
        if (held.isEmpty()) {
            return;
        }
        MultiTouchListener listener = claim.listener;
        if (phase == Phase.MOVED) {
            dispatcher.call(claim.registration, listener::onTouchesMoved, touchesOf(held));
            return;
        }
        held.forEach(finger -> finger.claims(multi).remove(claim));
        dispatcher.call(
                claim.registration,
                phase == Phase.ENDED ? listener::onTouchesEnded : listener::onTouchesCancelled,
                touchesOf(held));
    }

    private static List<Claim> claimsOn(List<Finger> among, boolean multi) {
        return among.stream()
                .flatMap(finger -> finger.claims(multi).stream())
                .distinct()
                .toList();
    }

    private static List<Touch> touchesOf(List<Finger> some) {
        return some.stream().map(finger -> finger.touch).toList();
    }
}
