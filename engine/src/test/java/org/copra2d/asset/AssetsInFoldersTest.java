package org.copra2d.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.copra2d.file.Folder;
import org.copra2d.file.Location;
import org.copra2d.file.WritableFolder;
import org.copra2d.internal.image.SampleImages;
import org.copra2d.jvm.Folders;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetsInFoldersTest {
    private final Director director = Director.headless();
    private final Assets assets = director.getAssets();
    private final WritableFolder memory = WritableFolder.inMemory();

    @Test
    void aFileIsLoadedOnceThroughWhicheverFolderItIsReached(@TempDir Path temp) throws IOException {
        Folders.writable(temp).write("res/Ship.png", SampleImages.of("png", 3, 2));
        Folder game = Folders.onDisk(temp);
        assertThat(assets.getIfLoaded(AssetType.TEXTURE, game.at("res/Ship.png")))
                .isNull();

        Texture ship = load(AssetType.TEXTURE, game.ignoringCase().at("RES/ship.png"));
        assertThat(load(AssetType.TEXTURE, game.subfolder("res").at("Ship.png")))
                .isSameAs(ship);
        assertThat(assets.texture(temp.toRealPath() + "/res/Ship.png")).isSameAs(ship);
        assertThat(assets.getIfLoaded(AssetType.TEXTURE, game.at("res/Ship.png")))
                .isSameAs(ship);

        assets.release(ship);
        assertThat(assets.getIfLoaded(AssetType.TEXTURE, game.at("res/Ship.png")))
                .isNull();
    }

    @Test
    void filesOfOneNameInTwoFoldersAreTwoAssets() throws IOException {
        WritableFolder other = WritableFolder.inMemory();
        memory.write("a.png", SampleImages.of("png", 3, 2));
        other.write("a.png", SampleImages.of("png", 5, 2));

        assertThat(load(AssetType.TEXTURE, memory.at("a.png")).getWidth()).isEqualTo(3);
        assertThat(load(AssetType.TEXTURE, other.at("a.png")).getWidth()).isEqualTo(5);
    }

    @Test
    void aSheetFindsItsPictureInItsOwnFolderAndInItsManner() throws IOException {
        saveSheet("sheets/a.json", "../IMG/a.png");
        memory.write("img/A.png", SampleImages.of("png", 3, 2));

        SpriteSheet sheet = load(AssetType.SPRITE_SHEET, memory.ignoringCase().at("sheets/a.json"));
        assertThat(assets.getIfLoaded(AssetType.TEXTURE, memory.at("img/A.png")))
                .isSameAs(sheet.getTexture());
    }

    @Test
    void aPictureOutsideTheFolderIsNotReadButOneBesideTheSheetStandsIn() throws IOException {
        saveSheet("game/a.json", "../a.png");
        memory.write("a.png", SampleImages.of("png", 3, 2));
        Folder game = memory.subfolder("game");

        assertThatThrownBy(() -> load(AssetType.SPRITE_SHEET, game.at("a.json")))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("a.json: its texture ../a.png: '../a.png' is outside the game's folder");
        assertThat(assets.getIfLoaded(AssetType.TEXTURE, memory.at("a.png"))).isNull();

        memory.write("game/a.png", SampleImages.of("png", 5, 2));
        assertThat(load(AssetType.SPRITE_SHEET, game.at("a.json")).getTexture().getWidth())
                .isEqualTo(5);
    }

    @Test
    void aFileOfAFolderLoadsInTheBackgroundAndByASearchPath() throws IOException {
        memory.write("art/a.png", SampleImages.of("png", 3, 2));
        assets.setLoadingAtOnce(true);
        assets.loadInBackground()
                .add(AssetType.TEXTURE, assets.nameOf(memory.at("art/a.png")))
                .start(Runnable::run);
        Texture loaded = assets.getIfLoaded(AssetType.TEXTURE, memory.at("art/a.png"));

        assets.getSearchPaths().add(memory.at("art"));
        assertThat(assets.texture("a.png")).isSameAs(loaded);
    }

    @Test
    void aForgottenAssetStaysOpenWithWhatItRequiresAndItsNameLoadsAnew() throws IOException {
        saveSheet("a.json", "a.png");
        memory.write("a.png", SampleImages.of("png", 3, 2));
        SpriteSheet first = load(AssetType.SPRITE_SHEET, memory.at("a.json"));
        assets.forget(first);
        SpriteSheet second = load(AssetType.SPRITE_SHEET, memory.at("a.json"));
        assets.forget(second.getTexture());
        Texture third = load(AssetType.TEXTURE, memory.at("a.png"));
        assets.release(second);
        director.mainLoop(0);

        assertThat(List.of(first.getTexture(), second.getTexture(), third))
                .doesNotHaveDuplicates()
                .noneMatch(Texture::isClosed);
        assertThat(assets.getIfLoaded(AssetType.TEXTURE, memory.at("a.png"))).isSameAs(third);
    }

    private <T> T load(AssetType<T> type, Location file) {
        return assets.load(type, assets.nameOf(file));
    }

    private void saveSheet(String name, String picture) throws IOException {
        String frames = "{\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}}";
        memory.write(
                name, ("{\"frames\": " + frames + ", \"meta\": {\"image\": \"" + picture + "\"}}").getBytes(UTF_8));
    }
}
