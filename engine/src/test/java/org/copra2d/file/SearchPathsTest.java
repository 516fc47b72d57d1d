package org.copra2d.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchPathsTest {
    private final WritableFolder game = WritableFolder.inMemory();
    private final SearchPaths paths = new SearchPaths(game);

    @Test
    void pathsAreTriedInOrderAndTheBaseLast() throws IOException {
        save("a.png", "res/a.png", "src/a.png");
        assertThat(paths.find("a.png")).isEqualTo(game.at("a.png"));

        paths.add(game.at("res/"));
        paths.add(game.at("src"));
        paths.add(game.at("res"));
        assertThat(paths.find("a.png")).isEqualTo(game.at("res/a.png"));

        paths.addFirst(game.at("src"));
        assertThat(paths.getPaths()).containsExactly(game.at("src"), game.at("res"));
        assertThat(paths.find("a.png")).isEqualTo(game.at("src/a.png"));

        paths.setPaths(List.of(game.at(""), game.at("res")));
        assertThat(paths.find("a.png")).isEqualTo(game.at("a.png"));
    }

    @Test
    void aPathMayBeInAnotherFolder() throws IOException {
        WritableFolder saves = WritableFolder.inMemory();
        save("a.png");
        paths.add(saves.at("update"));
        assertThat(paths.find("a.png")).isEqualTo(game.at("a.png"));

        saves.write("update/a.png", new byte[1]);
        assertThat(paths.find("a.png")).isEqualTo(saves.at("update/a.png"));
    }

    @Test
    void aResolutionIsAFolderRightAboveTheFile() throws IOException {
        save("res/img/hd/a.png", "res/img/a.png", "res/img/b.png", "img/hd/b.png");
        paths.add(game.at("res"));
        paths.setResolutions(List.of("hd/"));

        assertThat(paths.getResolutions()).containsExactly("hd", "");
        assertThat(paths.places("img/a.png"))
                .map(Location::name)
                .containsExactly("res/img/hd/a.png", "res/img/a.png", "img/hd/a.png", "img/a.png");
        assertThat(paths.find("img/a.png")).isEqualTo(game.at("res/img/hd/a.png"));
        assertThat(paths.find("img/b.png")).isEqualTo(game.at("res/img/b.png"));
        assertThat(paths.findFolder("img")).isEqualTo(game.at("res/img"));

        paths.setResolutions(List.of("", "hd"));
        assertThat(paths.find("img/a.png")).isEqualTo(game.at("res/img/a.png"));
    }

    @Test
    void anExtensionOfAnotherCaseIsTheLastResort() throws IOException {
        save("res/a.PNG", "res/b.PNG", "b.png");
        paths.add(game.at("res"));

        assertThat(paths.find("a.png")).isEqualTo(game.at("res/a.PNG"));
        assertThat(paths.find("b.png")).isEqualTo(game.at("b.png"));
    }

    @Test
    void aMissingFileIsToldWithEveryPlace() throws IOException {
        save("res/img/a.png");
        paths.add(game.at("res"));

        assertThat(paths.find("b.png")).isNull();
        assertThat(paths.find("img")).isNull();
        assertThatIOException()
                .isThrownBy(() -> paths.require("b.png"))
                .withMessage("not found at (in memory)/res/b.png, (in memory)/b.png");
        assertThatIOException().isThrownBy(() -> paths.require("img")).withMessage("a folder, not a file");
    }

    @Test
    void aNameMayClimbOutOfAPathButNotOutOfItsFolder() throws IOException {
        save("res/a.png", "src/res/a.png");
        paths.add(game.at("src"));

        assertThat(paths.find("../res/a.png")).isEqualTo(game.at("res/a.png"));
        for (String name : List.of("../b.png", "../../res/a.png", "/res/a.png", "C:\\res\\a.png")) {
            assertThatThrownBy(() -> paths.find(name))
                    .isInstanceOf(OutsideFolderException.class)
                    .hasMessageContaining(name);
        }
    }

    @Test
    void theWrongCaseIsRefusedAndNamedWhetherOrNotTheDiskOverlooksIt() throws IOException {
        save("art/Ship.png", "art/boat.PNG");
        Folder anyCase = game.ignoringCase();
        // Like a disk of Windows, it answers to any case and does not say so.
        Folder lax = new Subfolder(anyCase, "");

        for (Folder folder : List.of(game, lax)) {
            SearchPaths in = new SearchPaths(folder);
            assertThat(in.require("art/Ship.png").name()).isEqualTo("art/Ship.png");
            assertThat(in.require("art/boat.png").name()).isEqualTo("art/boat.PNG");
            for (String wrong : List.of("art/ship.png", "Art/Ship.png")) {
                assertThatIOException()
                        .isThrownBy(() -> in.require(wrong))
                        .withMessageContainingAll("there is 'art/Ship.png'", "letter case");
            }
        }
        assertThat(new SearchPaths(anyCase).require("ART/ship.png").name()).isEqualTo("art/Ship.png");
    }

    @Test
    void aFileIsFoundWithItsAccentsComposedOrNot() throws IOException {
        save("cafe\u0301.png", "th\u00E9.png");

        assertThat(paths.find("caf\u00E9.png")).isEqualTo(game.at("cafe\u0301.png"));
        assertThat(paths.find("the\u0301.PNG")).isEqualTo(game.at("th\u00E9.png"));
    }

    @Test
    void tooManyPathsAreRefused() {
        paths.setPaths(IntStream.range(0, SearchPaths.MAX_PATHS)
                .mapToObj(i -> game.at("path" + i))
                .toList());

        assertThatIllegalArgumentException().isThrownBy(() -> paths.add(game.at("more")));
        assertThat(paths.getPaths()).hasSize(SearchPaths.MAX_PATHS);
    }

    private void save(String... names) throws IOException {
        for (String name : names) {
            game.write(name, new byte[1]);
        }
    }
}
