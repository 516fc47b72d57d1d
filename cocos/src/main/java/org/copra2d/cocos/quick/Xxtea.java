package org.copra2d.cocos.quick;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cipher with which old games scramble their saved data. Words are little-endian, a key is cut or padded to 16
 * bytes, and the last word of a message is its length. It is there to read such data, and keeps no secret safe.
 */
final class Xxtea {
    private static final int DELTA = 0x9E3779B9;

    private Xxtea() {}

    static byte[] encrypt(byte[] plain, byte[] key) {
        int[] words = words(plain, (plain.length + 3) / 4 + 1);
        words[words.length - 1] = plain.length;
        int[] keyWords = words(key, 4);
        for (int round = 1; round <= rounds(words); round++) {
            for (int index = 0; index < words.length; index++) {
                words[index] += mix(words, index, round * DELTA, keyWords);
            }
        }
        return bytes(words);
    }

    /** Returns null if the key is wrong or the data are damaged, as far as the length shows that. */
    static byte @Nullable [] decrypt(byte[] scrambled, byte[] key) {
        int[] words = words(scrambled, Math.max(1, (scrambled.length + 3) / 4));
        int[] keyWords = words(key, 4);
        for (int round = rounds(words); round > 0; round--) {
            for (int index = words.length - 1; index >= 0; index--) {
                words[index] -= mix(words, index, round * DELTA, keyWords);
            }
        }
        long length = words[words.length - 1];
        return length >= 0 && (length + 3) / 4 == words.length - 1 ? Arrays.copyOf(bytes(words), (int) length) : null;
    }

    private static int rounds(int[] words) {
        return words.length < 2 ? 0 : 6 + 52 / words.length;
    }

    private static int mix(int[] words, int index, int sum, int[] key) {
        int before = words[(index + words.length - 1) % words.length];
        int after = words[(index + 1) % words.length];
        return (((before >>> 5) ^ (after << 2)) + ((after >>> 3) ^ (before << 4)))
                ^ ((sum ^ after) + (key[(index ^ (sum >>> 2)) & 3] ^ before));
    }

    private static int[] words(byte[] bytes, int count) {
        int[] words = new int[count];
        ByteBuffer.wrap(Arrays.copyOf(bytes, 4 * count))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(words);
        return words;
    }

    private static byte[] bytes(int[] words) {
        byte[] bytes = new byte[4 * words.length];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(words);
        return bytes;
    }
}
