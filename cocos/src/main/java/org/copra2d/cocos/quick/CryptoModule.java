package org.copra2d.cocos.quick;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;
import org.jspecify.annotations.Nullable;

/** Quick's {@code cc.Crypto}, with which its games sign and scramble what they save. An empty result is nil. */
public final class CryptoModule implements LuaModule {
    private static final String WITH_KEY =
            "(data: string, length: integer, key: string, keyLength: integer): string|nil";

    @Override
    public void bind(Binder binder) {
        binder.service("cc.Crypto")
                .function("MD5(data: string, raw?: boolean): string", in -> {
                    byte[] digest = md5(in.bytes());
                    return in.truth(false) ? digest : HexFormat.of().formatHex(digest);
                })
                .function(
                        "encodeBase64(data: string, length: integer): string|nil",
                        in -> orNil(Base64.getEncoder().encode(takeCounted(in))))
                .function("decodeBase64(text: string): string|nil", in -> orNil(decodeBase64(in.bytes())))
                .function("encryptXXTEA" + WITH_KEY, in -> Xxtea.encrypt(takeCounted(in), takeCounted(in)))
                .function("decryptXXTEA" + WITH_KEY, in -> orNil(Xxtea.decrypt(takeCounted(in), takeCounted(in))));
    }

    private static byte[] takeCounted(Arguments in) {
        byte[] bytes = in.bytes();
        int length = in.integer();
        if (length < 0 || length > bytes.length) {
            throw in.bad("the string has " + bytes.length + " bytes");
        }
        return Arrays.copyOf(bytes, length);
    }

    private static byte @Nullable [] orNil(byte @Nullable [] bytes) {
        return bytes == null || bytes.length == 0 ? null : bytes;
    }

    private static byte @Nullable [] decodeBase64(byte[] text) {
        try {
            return Base64.getMimeDecoder().decode(text);
        } catch (IllegalArgumentException damaged) {
            return null;
        }
    }

    private static byte[] md5(byte[] data) {
        try {
            return MessageDigest.getInstance("MD5").digest(data);
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("this Java has no MD5", missing);
        }
    }
}
