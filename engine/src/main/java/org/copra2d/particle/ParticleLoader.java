package org.copra2d.particle;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.copra2d.asset.AssetFile;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.format.image.Tiff;
import org.copra2d.format.plist.Plist;
import org.copra2d.internal.file.Fields;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;

/** Loads a particle file with its texture: the file that it names if that loads, and otherwise the one inside it. */
final class ParticleLoader {
    private static final String DATA = "textureImageData";
    private static final int MAX_UNPACKED_MEGABYTES = 32;

    /** The first byte of a zlib stream. */
    private static final int ZLIB = 0x78;

    private interface TextureMaker {
        Texture make(byte[] picture) throws IOException;
    }

    private ParticleLoader() {}

    static ParticleEffect loadWithoutTexture(AssetFile file) throws IOException {
        return ParticleFile.read(fieldsOf(file)).blendedAsInCocos(AlphaMode.STRAIGHT_COLOR);
    }

    static ParticleEffect load(AssetFile file) throws IOException {
        Fields fields = fieldsOf(file);
        ParticleEffect effect = ParticleFile.read(fields);
        String name = fields.text("textureFileName").strip();
        if (!name.isEmpty()) {
            try {
                return showing(effect, file.require(AssetType.TEXTURE, name), file.require(AlphaMode.OF_PICTURE, name));
            } catch (IOException unusable) {
                if (!embeds(fields)) {
                    throw unusable;
                }
            }
        }
        return withEmbedded(
                effect,
                fields,
                picture -> file.embeddedTexture(Tiff.begins(picture) ? Tiff.read(picture) : file.image(picture)));
    }

    /** A game may do this for every shot, so equal pictures share one texture. */
    static ParticleEffect read(Map<?, ?> plist, Assets assets) throws IOException {
        Fields fields = ParticleFile.fieldsOf(plist);
        return withEmbedded(ParticleFile.read(fields), fields, picture -> {
            Image image = Tiff.begins(picture) ? Tiff.read(picture) : assets.decodeImage(picture);
            CRC32 sum = new CRC32();
            sum.update(picture);
            return assets.generatedTexture("particle " + sum.getValue() + "-" + picture.length, () -> image);
        });
    }

    private static boolean embeds(Fields fields) throws IOException {
        return fields.values().get(DATA) instanceof byte[] bytes
                ? bytes.length > 0
                : !fields.text(DATA).isBlank();
    }

    private static ParticleEffect withEmbedded(ParticleEffect effect, Fields fields, TextureMaker maker)
            throws IOException {
        if (!embeds(fields)) {
            return effect.blendedAsInCocos(AlphaMode.STRAIGHT_COLOR);
        }
        try {
            byte[] picture = unpack(packedIn(fields));
            return showing(effect, maker.make(picture), AlphaMode.ofPicture(picture));
        } catch (IOException damaged) {
            throw new IOException("its embedded texture, '" + DATA + "': " + damaged.getMessage(), damaged);
        }
    }

    private static Fields fieldsOf(AssetFile file) throws IOException {
        return ParticleFile.fieldsOf(Plist.parse(file.lenientText()));
    }

    /** A file's particles are square, whatever their picture's shape. */
    private static ParticleEffect showing(ParticleEffect effect, Texture texture, AlphaMode alpha) {
        return effect.withTexture(texture).withAspect(1).blendedAsInCocos(alpha);
    }

    private static byte[] packedIn(Fields fields) throws IOException {
        try {
            return fields.values().get(DATA) instanceof byte[] bytes
                    ? bytes
                    : Base64.getMimeDecoder().decode(fields.text(DATA));
        } catch (IllegalArgumentException damaged) {
            throw new IOException("its base64 is damaged: characters are missing or too many", damaged);
        }
    }

    private static byte[] unpack(byte[] packed) throws IOException {
        int most = MAX_UNPACKED_MEGABYTES << 20;
        InputStream source = new ByteArrayInputStream(packed);
        boolean zlib = packed.length > 0 && packed[0] == ZLIB;
        try (InputStream in = zlib ? new InflaterInputStream(source) : new GZIPInputStream(source)) {
            byte[] picture = in.readNBytes(most);
            if (in.read() >= 0) {
                throw new IOException("it is too large: the limit is " + MAX_UNPACKED_MEGABYTES + " MB, unpacked");
            }
            return picture;
        } catch (EOFException cutOff) {
            throw new IOException("its gzip data is truncated", cutOff);
        } catch (ZipException damaged) {
            throw new IOException("its gzip data is damaged: " + damaged.getMessage(), damaged);
        }
    }
}
