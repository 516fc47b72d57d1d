package org.copra2d.internal.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.copra2d.input.MultiTouchListener;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.TouchEvent.Phase;
import org.copra2d.input.TouchListener;
import org.copra2d.internal.event.Audience;
import org.copra2d.internal.event.Dispatcher;
import org.copra2d.internal.event.Registration;
import org.copra2d.scheduler.Faults;

/**
 * Offers new touches to listeners, and gives the rest of each touch to those that claimed it.
 *
 * <p>Every claim ends in exactly one call of ended or cancelled. That holds through whatever the listeners do because a
 * claim is taken off its finger before that last call is made, and nothing is called without a claim.
 */
final class TouchRouter implements Dispatcher.SilenceWatcher {
    /**
     * A listener's right to the rest of a touch. Both kinds of listener are told through the list form.
     *
     * @param turn how many listeners were offered the touch before this one
     */
    private record Claim(Registration registration, MultiTouchListener listener, int turn) {}

    private static final class Finger {
        final Map<Registration, Claim> singleClaims = new LinkedHashMap<>();
        final Map<Registration, Claim> multiClaims = new LinkedHashMap<>();
        Touch touch;
        boolean swallowed;

        Finger(Touch touch) {
            this.touch = touch;
        }

        Map<Registration, Claim> claims(boolean multi) {
            return multi ? multiClaims : singleClaims;
        }
    }

    /** What one-by-one listeners hear. */
    record NewTouch(Finger finger, Registration registration, int turn) implements Dispatcher.Exclusive {
        void offerTo(TouchListener listener, boolean swallows) {
            if (listener.onTouchBegan(finger.touch)) {
                finger.singleClaims.put(registration, new Claim(registration, new OneByOne(listener), turn));
                finger.swallowed = swallows;
            }
        }
    }

    /** What all-at-once listeners hear. */
    record NewTouches(List<Finger> fingers, Registration registration, int turn) implements Dispatcher.Exclusive {
        void offerTo(MultiTouchListener listener) {
            try {
                listener.onTouchesBegan(touchesOf(fingers));
            } finally {
                Claim claim = new Claim(registration, listener, turn);
                fingers.forEach(finger -> finger.multiClaims.put(registration, claim));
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

    /** Listeners with a claim that may have stopped hearing. */
    private final List<Registration> silent = new ArrayList<>();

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

    @Override
    public void note(Registration listener) {
        if (fingers.isEmpty()) {
            return;
        }
        for (Finger finger : fingers.values()) {
            if (finger.singleClaims.containsKey(listener) || finger.multiClaims.containsKey(listener)) {
                silent.add(listener);
                return;
            }
        }
    }

    /** Cancels the claims of the listeners that have stopped hearing, whatever the number of other claims. */
    @Override
    public void act() {
        if (!silent.isEmpty()) {
            List<Registration> listeners = List.copyOf(silent);
            List<Finger> all = List.copyOf(fingers.values());
            silent.clear();
            faults.guardLoop(() -> {
                for (Finger finger : all) {
                    cancelSilenced(listeners, List.of(finger), false);
                }
                cancelSilenced(listeners, all, true);
            });
        }
    }

    private void cancelSilenced(List<Registration> listeners, List<Finger> among, boolean multi) {
        List<Claim> claims = new ArrayList<>();
        for (Finger finger : among) {
            for (Registration listener : listeners) {
                Claim claim = finger.claims(multi).get(listener);
                if (claim != null) {
                    claims.add(claim);
                }
            }
        }
        claims.sort(Comparator.comparingInt(Claim::turn));
        for (Claim claim : claims) {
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
            Audience listeners = dispatcher.listenersFor(NewTouch.class);
            for (int i = 0; i < listeners.size() && !finger.swallowed; i++) {
                Registration listener = listeners.at(i);
                if (listener != null) {
                    offer(listener, new NewTouch(finger, listener, i));
                    finger.swallowed |= dispatcher.isStopped();
                }
            }
            dispatcher.end();
        }
        List<Finger> left = begun.stream().filter(finger -> !finger.swallowed).toList();
        dispatcher.begin();
        Audience listeners = dispatcher.listenersFor(NewTouches.class);
        for (int i = 0; i < listeners.size() && !left.isEmpty() && !dispatcher.isStopped(); i++) {
            Registration listener = listeners.at(i);
            if (listener != null) {
                offer(listener, new NewTouches(left, listener, i));
            }
        }
        dispatcher.end();
        act();
    }

    private void offer(Registration listener, Object touches) {
        dispatcher.offer(listener, touches);
        // It may have silenced itself in the very call in which it claimed.
        if (!listener.isHearing()) {
            note(listener);
        }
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
        List<Finger> held = new ArrayList<>(among.size());
        for (Finger finger : among) {
            if (finger.claims(multi).containsKey(claim.registration)) {
                held.add(finger);
            }
        }
        if (held.isEmpty()) {
            return;
        }
        MultiTouchListener listener = claim.listener;
        if (phase == Phase.MOVED) {
            dispatcher.call(claim.registration, listener::onTouchesMoved, touchesOf(held));
            return;
        }
        held.forEach(finger -> finger.claims(multi).remove(claim.registration));
        dispatcher.call(
                claim.registration,
                phase == Phase.ENDED ? listener::onTouchesEnded : listener::onTouchesCancelled,
                touchesOf(held));
    }

    private static List<Claim> claimsOn(List<Finger> among, boolean multi) {
        if (among.size() == 1) {
            return List.copyOf(among.get(0).claims(multi).values());
        }
        Map<Registration, Claim> claims = new LinkedHashMap<>();
        among.forEach(finger -> claims.putAll(finger.claims(multi)));
        return List.copyOf(claims.values());
    }

    private static List<Touch> touchesOf(List<Finger> some) {
        return some.size() == 1
                ? List.of(some.get(0).touch)
                : some.stream().map(finger -> finger.touch).toList();
    }
}
