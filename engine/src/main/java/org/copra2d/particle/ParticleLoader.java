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
import org.copra2d.render.BlendMode;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.jspecify.annotations.Nullable;

/** Loads a particle file with its texture: the file that it names if that loads, and otherwise the one inside it. */
final class ParticleLoader {
    private static final String DATA = "textureImageData";
    private static final int MAX_UNPACKED_MEGABYTES = 32;

    /** The first byte of a zlib stream. */
    private static final int ZLIB = 0x78;

    private interface TextureMaker {
        Texture make(byte[] picture) throws IOException;
    }

    private final String source;
    private final Fields fields;
    private final ParticleEffect effect;

    private ParticleLoader(String source, @Nullable Object plist) throws IOException {
        this.source = source;
        fields = ParticleFile.fieldsOf(plist);
        effect = ParticleFile.read(fields);
    }

    static ParticleEffect loadWithoutTexture(AssetFile file) throws IOException {
        return of(file).withoutTexture();
    }

    static ParticleEffect load(AssetFile file) throws IOException {
        ParticleLoader loader = of(file);
        String name = loader.fields.text("textureFileName").strip();
        if (!name.isEmpty()) {
            try {
                return loader.showing(file.require(AssetType.TEXTURE, name), file.require(AlphaMode.OF_PICTURE, name));
            } catch (IOException unusable) {
                if (!loader.embeds()) {
                    throw unusable;
                }
            }
        }
        return loader.withEmbedded(
                picture -> file.embeddedTexture(Tiff.begins(picture) ? Tiff.read(picture) : file.image(picture)));
    }

    /** A game may do this for every shot, so equal pictures share one texture. */
    static ParticleEffect read(Map<?, ?> plist, Assets assets) throws IOException {
        return new ParticleLoader("a particle effect", plist).withEmbedded(picture -> {
            Image image = Tiff.begins(picture) ? Tiff.read(picture) : assets.decodeImage(picture);
            CRC32 sum = new CRC32();
            sum.update(picture);
            return assets.generatedTexture("particle " + sum.getValue() + "-" + picture.length, () -> image);
        });
    }

    private static ParticleLoader of(AssetFile file) throws IOException {
        return new ParticleLoader(file.name(), Plist.parse(file.lenientText()));
    }

    private boolean embeds() throws IOException {
        return fields.values().get(DATA) instanceof byte[] bytes
                ? bytes.length > 0
                : !fields.text(DATA).isBlank();
    }

    private ParticleEffect withEmbedded(TextureMaker maker) throws IOException {
        if (!embeds()) {
            return withoutTexture();
        }
        try {
            byte[] picture = unpack(packed());
            return showing(maker.make(picture), AlphaMode.ofPicture(picture));
        } catch (IOException damaged) {
            throw new IOException("its embedded texture, '" + DATA + "': " + damaged.getMessage(), damaged);
        }
    }

    private ParticleEffect withoutTexture() throws IOException {
        return blended(AlphaMode.STRAIGHT_COLOR);
    }

    /** A file's particles are square, whatever their picture's shape. */
    private ParticleEffect showing(Texture texture, AlphaMode alpha) throws IOException {
        return blended(alpha).withTexture(texture).withAspect(1);
    }

    /**
     * OpenGL ignores a pair with a factor that it lacks. So cocos2d-x draws such particles with the blend of whatever came
     * before, which as a rule is a sprite's, and does not multiply their colours by their alpha to suit it.
     */
    private ParticleEffect blended(AlphaMode alpha) throws IOException {
        if (ParticleFile.blendIn(fields) != null) {
            return effect.blendedAsInCocos(alpha);
        }
        System.getLogger(ParticleEffect.class.getName())
                .log(
                        System.Logger.Level.WARNING,
                        source + ": 'blendFuncSource' or 'blendFuncDestination' is not one of OpenGL's blend factors,"
                                + " which are 0, 1 and 768 to 776, so the particles are blended as a sprite is");
        return effect.withBlendMode(BlendMode.NORMAL, alpha);
    }

    private byte[] packed() throws IOException {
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
