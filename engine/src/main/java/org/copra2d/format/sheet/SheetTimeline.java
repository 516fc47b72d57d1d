package org.copra2d.format.sheet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.copra2d.internal.file.Fields;
import org.copra2d.render.FrameTag;
import org.copra2d.render.SpriteFrame;
import org.jspecify.annotations.Nullable;

/**
 * What Aseprite adds to a sheet: how long each frame shows, and the tags that name runs of them. A tag plays as it does
 * in Aseprite's exports, with the tags that lie inside it.
 *
 * <p>A sheet's frames are of use without either. So a duration or a tag that cannot be read only keeps its fault, which is
 * thrown when it is played.
 *
 * @param entries the frames in the file's order, by which tags count them, even if two have one name
 */
public record SheetTimeline(List<Entry> entries, List<Tag> tags) {
    /** The most frames that a tag can show, with its repeats. */
    public static final int MAX_STEPS = 100_000;

    static final SheetTimeline NONE = new SheetTimeline(List.of(), List.of());

    private static final int MAX_TAGS = 10_000;

    /** What Aseprite gives a new frame. */
    private static final int DEFAULT_MILLISECONDS = 100;

    /** A frame, and for how long it shows. */
    public record Entry(
            SheetFile.Frame frame,
            int milliseconds,
            @Nullable String fault) {
        static Entry of(SheetFile.Frame frame, Fields fields) {
            try {
                return new Entry(frame, fields.count("duration", DEFAULT_MILLISECONDS), null);
            } catch (IOException unreadable) {
                return new Entry(frame, 0, unreadable.getMessage());
            }
        }
    }

    /**
     * A run of entries, from one index to another, both included.
     *
     * @param repeat how often it is gone through, each way of a ping-pong counting, or 0 if the file does not say
     */
    public record Tag(
            String name,
            int from,
            int to,
            boolean backwards,
            boolean pingPong,
            int repeat,
            @Nullable String fault) {
        /** It covers no frames, so it lies inside no other tag. */
        private static Tag unreadable(String name, @Nullable String fault) {
            return new Tag(name, 0, -1, false, false, 0, fault);
        }

        private int passes() {
            return repeat > 0 ? repeat : pingPong ? 2 : 1;
        }

        private boolean isInside(Tag outer) {
            return from >= outer.from && to <= outer.to && from <= to && to - from < outer.to - outer.from;
        }
    }

    static List<Tag> tagsIn(Fields meta) {
        try {
            List<?> items = meta.list("frameTags");
            if (items.size() > MAX_TAGS) {
                throw new IOException("it has " + items.size() + " tags, and the limit is " + MAX_TAGS);
            }
            return IntStream.range(0, items.size())
                    .mapToObj(i -> tagOf(items.get(i), i + 1))
                    .toList();
        } catch (IOException unreadable) {
            return List.of(Tag.unreadable("", unreadable.getMessage()));
        }
    }

    private static Tag tagOf(@Nullable Object item, int number) {
        String name = "";
        try {
            name = SheetFile.asTyped(Fields.of("tag " + number, item).text("name"));
            Fields tag = Fields.of("tag '" + name + "'", item);
            String direction = tag.text("direction").strip();
            if (!List.of("", "forward", "reverse", "pingpong", "pingpong_reverse")
                    .contains(direction)) {
                throw tag.wrong("direction", "forward, reverse, pingpong or pingpong_reverse");
            }
            return new Tag(
                    name,
                    (int) tag.number("from"),
                    (int) tag.number("to"),
                    direction.endsWith("reverse"),
                    direction.startsWith("pingpong"),
                    tag.count("repeat", 0),
                    null);
        } catch (IOException unreadable) {
            return Tag.unreadable(name, unreadable.getMessage());
        }
    }

    /** Returns the tags' names in the file's order, each once. */
    public List<String> tagNames() {
        return tags.stream()
                .map(Tag::name)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    /**
     * Returns the first tag of a name, or all the frames in order for null.
     *
     * @param pictures gives what each frame shows
     * @throws IOException if there is no such tag, it or a duration in it cannot be read, it names a frame that the sheet lacks, or it is too long
     */
    public FrameTag play(@Nullable String name, Function<SheetFile.Frame, SpriteFrame> pictures) throws IOException {
        if (name == null) {
            if (entries.isEmpty()) {
                throw new IOException("it has no frames with durations, as Aseprite's JSON has");
            }
            List<FrameTag.Step> all = stepsOf(entries, pictures);
            return new FrameTag("", all, all);
        }
        Tag tag = find(SheetFile.asTyped(name));
        check(tag.fault());
        if (tag.from() < 0 || tag.from() > tag.to() || tag.to() >= entries.size()) {
            throw new IOException("its tag '" + name + "' goes from frame " + tag.from() + " to " + tag.to()
                    + ", but it has " + entries.size() + " frames, counted from 0; export all frames, the empty ones"
                    + " too, each with a name of its own");
        }
        List<Entry> once = expand(tag, false, tag.passes(), 0);
        List<Entry> cycle = expand(tag, false, tag.pingPong() ? 2 : 1, 0);
        return new FrameTag(
                tag.name(),
                stepsOf(once, pictures),
                stepsOf(tag.pingPong() ? cycle.subList(0, cycle.size() - 1) : cycle, pictures));
    }

    private Tag find(String name) throws IOException {
        for (Tag tag : tags) {
            if (tag.name().equals(name)) {
                return tag;
            }
        }
        for (Tag tag : tags) {
            if (tag.name().isEmpty()) {
                // This may be the one that is meant.
                check(tag.fault());
            }
        }
        throw new IOException("it has no tag '" + name + "'"
                + (tags.isEmpty()
                        ? ", nor any other; in Aseprite's export, tick 'Tags' or give --list-tags"
                        : "; its tags are " + String.join(", ", tagNames())));
    }

    /** Returns what a tag shows in so many passes. A tag around it that is going backwards turns it round. */
    private List<Entry> expand(Tag tag, boolean turned, int passes, int depth) throws IOException {
        if (depth > SheetFile.MAX_DEPTH) {
            throw new IOException("its tags are nested too deeply: the limit is " + SheetFile.MAX_DEPTH);
        }
        boolean backwards = tag.backwards() != turned;
        List<Entry> there = pass(tag, backwards, depth);
        List<Entry> back = tag.pingPong() && passes > 1 ? pass(tag, !backwards, depth) : there;
        // A ping-pong does not show the frame at which it turns twice, unless that is its only one.
        int skipped = tag.pingPong() && tag.from() < tag.to() ? 1 : 0;
        List<Entry> shown = new ArrayList<>(there);
        for (int i = 1; i < passes; i++) {
            List<Entry> next = i % 2 == 0 ? there : back;
            add(shown, next.subList(skipped, next.size()), tag);
        }
        return shown;
    }

    private List<Entry> pass(Tag tag, boolean backwards, int depth) throws IOException {
        List<Tag> inside = tags.stream().filter(other -> other.isInside(tag)).toList();
        List<Entry> shown = new ArrayList<>();
        int index = backwards ? tag.to() : tag.from();
        while (index >= tag.from() && index <= tag.to()) {
            Tag inner = longestFrom(index, backwards, inside);
            add(
                    shown,
                    inner == null ? List.of(entries.get(index)) : expand(inner, backwards, inner.passes(), depth + 1),
                    tag);
            int length = inner == null ? 1 : inner.to() - inner.from() + 1;
            index += backwards ? -length : length;
        }
        return shown;
    }

    private static @Nullable Tag longestFrom(int index, boolean backwards, List<Tag> candidates) {
        Tag longest = null;
        for (Tag tag : candidates) {
            if ((backwards ? tag.to() : tag.from()) == index && (longest == null || longest.isInside(tag))) {
                longest = tag;
            }
        }
        return longest;
    }

    private static void add(List<Entry> shown, List<Entry> more, Tag tag) throws IOException {
        if (shown.size() + more.size() > MAX_STEPS) {
            throw new IOException("its tag '" + tag.name() + "' is too long: with its repeats, the limit is "
                    + MAX_STEPS + " frames");
        }
        shown.addAll(more);
    }

    private static List<FrameTag.Step> stepsOf(List<Entry> shown, Function<SheetFile.Frame, SpriteFrame> pictures)
            throws IOException {
        List<FrameTag.Step> steps = new ArrayList<>();
        for (Entry entry : shown) {
            check(entry.fault());
            steps.add(new FrameTag.Step(pictures.apply(entry.frame()), entry.milliseconds()));
        }
        return List.copyOf(steps);
    }

    private static void check(@Nullable String fault) throws IOException {
        if (fault != null) {
            throw new IOException(fault);
        }
    }
}
