package org.copra2d.particle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.copra2d.asset.AssetException;
import org.copra2d.format.plist.Plist;
import org.copra2d.internal.image.SampleImages;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParticleFileTest extends ParticleFixture {
    private final Map<String, Object> plist = new HashMap<>(Map.of(
            "maxParticles", 1.01,
            "particleLifespan", 0,
            "particleLifespanVariance", 0,
            "duration", -1,
            "startParticleSize", 4,
            "finishParticleSize", -1,
            "startColorAlpha", 1,
            "blendFuncSource", 1.0,
            "blendFuncDestination", "771"));

    @TempDir
    Path folder;

    @Test
    void aFilesNumbersBecomeTheEffects() throws IOException {
        plist.putAll(
                Map.of("maxParticles", 600.01, "particleLifespan", 4, "sourcePositionx", 160, "angleVariance", 30));
        plist.putAll(Map.of("sourcePositionVariancey", 7, "finishColorVarianceBlue", 0.25, "radialAccelVariance", 9));
        ParticleEffect effect = load();
        assertThat(effect.getCapacity()).isEqualTo(600);
        assertThat(effect.getRate()).isEqualTo(150);
        assertThat(effect.getDuration()).isEqualTo(ParticleEffect.FOREVER);
        assertThat(effect.getEditorPosition()).isEqualTo(new Vec2(160, 0));
        assertThat(effect.getPositionType()).isEqualTo(PositionType.FREE);
        assertThat(effect.getVariance(Trait.ANGLE)).isEqualTo(30);
        assertThat(effect.getVariance(Trait.Y)).isEqualTo(7);
        assertThat(effect.getVariance(Trait.END_BLUE)).isEqualTo(0.25f);
        assertThat(effect.getVariance(Trait.RADIAL_ACCELERATION)).isEqualTo(9);
        assertThat(effect.getFrame()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 120, 40", "0, -1, 80, 60", "1, 1, 100, 20", "1, -1, 100, 80"})
    void bothModesMoveAsInCocosAndCanBeFlipped(int mode, int flip, float x, float y) throws IOException {
        plist.putAll(Map.of("emitterType", mode, "yCoordFlipped", flip, "speed", 20, "gravityy", -20));
        plist.putAll(Map.of("maxRadius", 30.9, "minRadius", -1, "rotatePerSecond", 90.9, "configName", "ring"));
        show(load().withLife(10, 0).withRate(0).withBurst(1));
        play(1, 60);
        assertAt(x, y);
        assertNear(edgeOf(only()), 4, 0);
    }

    @Test
    void anEmbeddedTiffGivesItsPixelsAndGoesWithItsEffect() throws IOException {
        BufferedImage picture = new BufferedImage(40, 90, BufferedImage.TYPE_INT_ARGB);
        picture.setRGB(3, 89, 0x80102030);
        ByteArrayOutputStream tiff = new ByteArrayOutputStream();
        ImageIO.write(picture, "tiff", tiff);
        plist.putAll(Map.of("textureFileName", "gone.png", "textureImageData", packed(tiff.toByteArray())));
        ParticleEffect effect = load();
        ParticleSystem system = show(effect.withLife(1, 0));
        frame();
        assertNear(edgeOf(only()), 4, 0);
        assertThat(device.uploaded.get(0).getPixels()).isEqualTo(picture.getRGB(0, 0, 40, 90, null, 0, 40));
        system.removeFromParent();
        assets.release(effect);
        frame();
        assertThat(device.liveTextures).isEmpty();
    }

    @Test
    void theNamedTextureComesBeforeTheEmbeddedOne() throws IOException {
        Files.write(folder.resolve("spark.png"), SampleImages.of("png", 8, 8));
        plist.putAll(Map.of("textureFileName", "C:\\art\\spark.png", "textureImageData", "not even base64"));
        assertThat(load().getFrame().getTexture())
                .isSameAs(assets.texture(folder.resolve("spark.png").toString()));
    }

    @Test
    void aParsedFileSharesItsEmbeddedTexture() throws IOException {
        plist.put("textureImageData", packed(SampleImages.of("png", 8, 8)));
        assertThat(ParticleEffect.fromPlist(plist, assets).getFrame().getTexture())
                .isSameAs(ParticleEffect.fromPlist(plist, assets).getFrame().getTexture());
    }

    @Test
    void coloursAreLeftStraightWhereCocosLeavesThem() throws IOException {
        assertThat(load().getAlphaMode()).isEqualTo(AlphaMode.PREMULTIPLIED);
        assertThat(load().blendedAsInCocos(AlphaMode.STRAIGHT).getBlendMode())
                .isEqualTo(BlendMode.of(BlendFactor.SOURCE_ALPHA, BlendFactor.ONE_MINUS_SOURCE_ALPHA));
        plist.putAll(Map.of("blendFuncDestination", 1, "startColorAlpha", 0, "startColorRed", 1, "finishColorRed", 1));
        ParticleEffect light = ParticleEffect.fromPlist(plist, assets);
        assertThat(light.getAlphaMode()).isEqualTo(AlphaMode.STRAIGHT_COLOR);
        ParticleSystem system = show(light.withLife(1, 0));
        frame();
        assertThat(device.compiled).hasSize(1);
        assertThat(only().color()).as("a clear particle still adds its colour").isEqualTo(0x01FF0000);
        system.setOpacity(128);
        frame();
        assertThat(only().color()).isEqualTo(0x01800000);
    }

    @Test
    void aFactorThatOpenGlLacksLeavesTheBlendOfSpritesWithAWarning() throws IOException {
        plist.putAll(Map.of("blendFuncSource", 2, "blendFuncDestination", 1));
        List<String> warnings = new ArrayList<>();
        Logger logger = Logger.getLogger(ParticleEffect.class.getName());
        logger.setFilter(record -> !warnings.add(record.getMessage()));
        try {
            ParticleEffect effect = load();
            assertThat(effect.getBlendMode()).isEqualTo(BlendMode.NORMAL);
            assertThat(effect.getAlphaMode()).isEqualTo(AlphaMode.STRAIGHT_COLOR);
        } finally {
            logger.setFilter(null);
        }
        assertThat(warnings).singleElement().asString().contains("sparks.plist", "'blendFuncSource'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            emitterType      | 2         | 'emitterType' of the effect must be 0 for gravity or 1 for radius, but is '2'
            maxParticles     | -1        | 'maxParticles' of the effect must be 0 or more
            maxParticles     | 2e9       | 'maxParticles' of the effect must be within the limit of 1000000
            speed            | fast      | 'speed' of the effect must be a number, but is 'fast'
            textureFileName  | gone.png  | its texture gone.png
            textureImageData | H4sIA     | 'textureImageData': its base64 is damaged
            textureImageData | H4sIAAAA  | 'textureImageData': its gzip data is truncated
            textureImageData | AAAAAAAA  | 'textureImageData': its gzip data is damaged
            """)
    void aBadValueIsRefusedWithTheFileAndTheCause(String key, String value, String cause) {
        plist.put(key, value);
        assertRefused(cause);
    }

    @Test
    void aBadPictureIsRefusedAndUnpackingIsBounded() throws IOException {
        byte[] tiff = SampleImages.of("tiff", 32, 32);
        plist.put("textureImageData", packed(Arrays.copyOf(tiff, tiff.length / 2)));
        assertRefused("the TIFF is damaged or truncated");
        plist.put("textureImageData", packed(new byte[33 << 20]));
        assertRefused("the limit is 32 MB, unpacked");
    }

    @Test
    void aByteOrderMarkLineEndsAndAStrayLastCharacterDoNoHarm() throws IOException {
        String text = "\uFEFF" + Plist.toXml(plist).strip().replace("\n", "\r\n") + ">";
        Path file = Files.writeString(folder.resolve("edited.plist"), text);
        assertThat(assets.load(ParticleEffect.TYPE, file.toString()).get(Trait.START_SIZE))
                .isEqualTo(4);
    }

    @Test
    void anEditorsPlaceholderIsZeroAndOtherTextInANumberIsNamedByItsKey() throws IOException {
        plist.putAll(Map.of("maxRadius", "unused", "speed", "__speed__", "angle", ""));
        assertThat(loadWithTextInReals().get(Trait.SPEED)).isZero();
        plist.put("speed", "80,5");
        assertThatExceptionOfType(AssetException.class)
                .isThrownBy(this::loadWithTextInReals)
                .withMessageContaining("'speed' of the effect must be a number, but is '80,5'");
    }

    private ParticleEffect loadWithTextInReals() throws IOException {
        Path file = Files.createTempFile(folder, "preset", ".plist");
        Files.writeString(file, Plist.toXml(plist).replace("string>", "real>"));
        return assets.load(ParticleEffect.TYPE, file.toString());
    }

    @Test
    void anotherKindOfPropertyListIsToldForWhatItIs() {
        plist.clear();
        plist.put("frames", Map.of());
        assertRefused("a sprite sheet, not a particle effect");
    }

    private void assertRefused(String cause) {
        assertThatExceptionOfType(AssetException.class)
                .isThrownBy(this::load)
                .withMessageContainingAll("sparks.plist", cause);
    }

    private ParticleEffect load() throws IOException {
        Path file = Files.writeString(folder.resolve("sparks.plist"), Plist.toXml(plist));
        return assets.load(ParticleEffect.TYPE, file.toString());
    }

    private static String packed(byte[] picture) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(picture);
        }
        return Base64.getMimeEncoder().encodeToString(bytes.toByteArray());
    }
}
