package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.math.Affine;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Node;
import org.copra2d.scene.Visit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CameraBindingTest extends Rig {
    private final List<String> drawn = new ArrayList<>();

    /** Notes where on the screen its origin is drawn. */
    private final class Spot extends Node {
        @Override
        protected void visit(Canvas canvas, Visit visit) {
            Affine map = visit.getPixelTransform(new Affine());
            drawn.add(getName() + " " + Math.round(map.tx()) + "," + Math.round(map.ty()));
            visit.drawContents();
        }
    }

    @BeforeEach
    void start() {
        lua.install(binder -> binder.type("test.Spot", Spot.class).maker("create()", in -> new Spot()));
        startScene();
        lua.eval("""
                function spot(parent, name, x, y)
                  local made = test.Spot:create():setName(name):setPosition(x, y)
                  parent:addChild(made)
                  return made
                end""");
    }

    private void assertDraws(String script, String... expected) {
        lua.eval(script);
        drawn.clear();
        frames(1);
        assertThat(drawn).containsExactly(expected);
    }

    private void tap(float x, float y) {
        inject(
                new MouseEvent.Pressed(MouseButton.LEFT, new Vec2(x, y)),
                new MouseEvent.Released(MouseButton.LEFT, new Vec2(x, y)));
    }

    @Test
    void aWorldIsSeenThroughItsCameraAndItsViews() {
        assertDraws("""
                world = cc.World:create()
                scene:addChild(world)
                hero = spot(world, "hero", 2000, 120)
                world:getCamera():follow(hero):setZoom(2):setBounds(cc.rect(0, 0, 4000, 4000)).mark = 7
                local hills = cc.Parallax:create(0, 0)
                world:addChild(hills)
                spot(hills, "hills", 5, 5)
                local map = cc.WorldView:create(world, 100, 100)
                scene:addChild(map)
                map:getCamera():fit(cc.rect(0, 0, 4000, 4000)):hideFromOthers(spot(hero, "dot", 0, 280)):hide(hills)
                collectgarbage()""", "hero 480,240", "hills 10,10", "hero 50,3", "dot 50,10");
        assertThat(lua.eval("return world:getCameraAt(cc.p(500, 500)).mark")).isEqualTo(7L);
        assertThat(lua.eval("return world:screenToWorld(cc.p(25, 50)).x")).isEqualTo(1000.0);
        assertThat(lua.eval("return hero:getNodeToWorldAffineTransform().tx")).isEqualTo(480.0);
        assertThat(errorOf("world:getCamera():setZoom(0)")).contains("main.lua:1", "zoom must be");
    }

    @Test
    void childrenCanBeSortedByY() {
        assertDraws(
                "low = spot(node, 'a', 0, 1) spot(node, 'b', 0, 2) node:setSortChildrenByY(true)", "b 0,2", "a 0,1");
        assertDraws("low:setPositionY(3)", "a 0,3", "b 0,2");
    }

    @Test
    void childrenAreFoundByWhereTheyAre() {
        run("""
                local a, b = spot(node, "a", 0, 0), spot(node, "b", 30, 0)
                print(#node:findChildrenNear(0, 0, 20), node:findNearestChild(cc.p(0, 0), 50, a) == b)
                b:setPositionX(10)
                print(node:findChildrenNear(cc.p(0, 0), 20)[2] == b, #node:findChildrenInRect(cc.rect(5, -1, 9, 2)))""");
        assertThat(printed).containsExactly("1\ttrue", "true\t1");
    }

    @Test
    void theDefaultCameraStandsOverTheMiddleAndSeesMoreFromHigherUp() {
        assertDraws("spot(scene, 'a', 100, 100) camera = scene:getDefaultCamera()", "a 100,100");
        assertThat(lua.eval("return camera == cc.Camera:getDefaultCamera() and camera:getPositionX()"))
                .isEqualTo(480.0);
        assertDraws("camera:runAction(cc.MoveBy:create(0, cc.p(50, 20)))", "a 50,80");
        assertDraws("camera:setPositionZ(2 * camera:getPositionZ())", "a 265,200");
        assertThat(lua.eval("return camera:projectGL({x = 100, y = 100, z = 0}).y"))
                .isEqualTo(200.0);
        assertDraws("scene:removeAllChildren() spot(scene, 'b', 100, 100)", "b 265,200");
    }

    @Test
    void inTheFlatProjectionItStandsAtTheCorner() {
        assertDraws("""
                director:setProjection(cc.DIRECTOR_PROJECTION_2D)
                spot(scene, "a", 100, 100)
                scene:getDefaultCamera():setPosition(30, 0)""", "a 70,100");
    }

    @Test
    void eachCameraDrawsTheNodesOfItsFlagInOrderOfDepth() {
        assertDraws("""
                node:setPosition(1, 1)
                hud = spot(node, "hud", 10, 10)
                spot(hud, "score", 1, 0)
                hud:setCameraMask(cc.CameraFlag.USER1)
                spot(scene, "hero", 200, 0)""", "hero 200,0");
        assertDraws("""
                still = cc.Camera:createOrthographic(960, 640, -1, 1):setCameraFlag(cc.CameraFlag.USER1)
                scene:addChild(still)
                scene:getDefaultCamera():setPositionX(580)""", "hud 11,11", "score 12,11", "hero 100,0");
        assertDraws(
                "still:setDepth(1) spot(hud, 'late', 300, 0)", "hero 100,0", "late 211,11", "hud 11,11", "score 12,11");
        assertDraws(
                "still:removeFromParent() hud:setCameraMask(1)",
                "hud -89,11",
                "score -88,11",
                "late 211,11",
                "hero 100,0");
    }

    @Test
    void menusGoByTheCamerasAndConversionsDoNot() {
        lua.eval("""
                item = cc.MenuItem:create():setContentSize(20, 20)
                item:registerScriptTapHandler(function() print("tapped") end)
                scene:addChild(cc.Menu:create(item):setPosition(700, 300))
                scene:getDefaultCamera():setPositionX(980)""");
        tap(700, 300);
        assertThat(printed).isEmpty();
        tap(200, 300);
        assertThat(printed).containsExactly("tapped");
        assertThat(lua.eval("return item:convertToWorldSpaceAR(cc.p(0, 0)).x")).isEqualTo(700.0);
    }

    @Test
    void aParallaxNodeMovesEachChildByItsRatio() {
        assertDraws("""
                layers = cc.ParallaxNode:create()
                far = test.Spot:create():setName("far")
                node:addChild(layers:addChild(far, 0, cc.p(0.5, 2), cc.p(7, 0)))
                node:setPosition(100, 10)
                layers:setPositionX(20)""", "far 67,20");
        assertThat(lua.eval("return far:getPositionX()")).isEqualTo(-53.0);
        assertDraws("far:removeFromParent() scene:addChild(far) node:setPositionX(0)", "far -53,10");
    }
}
