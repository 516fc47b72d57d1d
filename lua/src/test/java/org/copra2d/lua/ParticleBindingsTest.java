package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.copra2d.format.plist.Plist;
import org.copra2d.particle.AlphaMode;
import org.copra2d.particle.ParticleEffect;
import org.copra2d.particle.ParticleSystem;
import org.copra2d.particle.Trait;
import org.copra2d.render.BlendMode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ParticleBindingsTest extends Rig {
    @BeforeEach
    void saveAnEffect() throws IOException {
        startScene();
        saveEffect("fx/sparks.plist", "spark.png");
        savePicture("fx/spark.png", 32, 16);
    }

    @Test
    void aFileStandsWhereItsEditorHadItAndRemovesItselfIfAsked() {
        run("""
                sparks = cc.ParticleSystemQuad:create("fx/sparks.plist"):setAutoRemoveOnFinish(true)
                node:addChild(sparks)
                print(tolua.type(sparks), sparks:getPositionX(), sparks:getResourceFile(), sparks:getTexture():getPixelsWide())""");
        assertThat(printed).containsExactly("cc.ParticleSystemQuad\t160.0\tfx/sparks.plist\t32");
        director.mainLoop(0.6);
        assertThat(lua.eval("return sparks:getParticleCount()")).isEqualTo(10L);
        assertThat(lua.eval("return sparks:isActive()")).isEqualTo(false);
        director.mainLoop(1);
        assertThat(lua.eval("return node:getChildrenCount()")).isEqualTo(0L);
    }

    @Test
    void aSetterChangesOneSystemAndItsGetterGivesItBack() {
        run("""
                local one, other = cc.ParticleSystemQuad:create("fx/sparks.plist"), cc.ParticleSystemQuad:create("fx/sparks.plist")
                scene:addChild(one, 0, 7)
                local names = "Life Angle Speed RadialAccel TangentialAccel StartRadius EndRadius RotatePerSecond StartSize EndSize StartSpin EndSpin"
                local n = 10
                for name in names:gmatch("%S+") do n = n + 2; one["set" .. name](one, n); one["set" .. name .. "Var"](one, n + 1) end
                n = 10
                for name in names:gmatch("%S+") do
                  n = n + 2
                  assert(one["get" .. name](one) == n and one["get" .. name .. "Var"](one) == n + 1, name)
                end
                one:setStartColorVar(cc.c4f(0.25, 2, 0, 1)):setPosVar(cc.p(3, 4)):setSourcePosition(cc.p(5, 6))
                one:setDuration(cc.PARTICLE_DURATION_INFINITY):setPositionType(cc.POSITION_TYPE_GROUPED):setTotalParticles(60)
                print(one:getStartColorVar().g, one:getPosVar().y, one:getDuration(), one:getPositionType(), one:getEmissionRate(), other:getLife())""");
        assertThat(printed).containsExactly("2.0\t4.0\t-1.0\t2\t5.0\t1.0");
        ParticleEffect effect = tagged().getEffect();
        assertThat(effect.get(Trait.SPEED)).isEqualTo(16);
        assertThat(effect.getVariance(Trait.ORBIT_SPEED)).isEqualTo(27);
        assertThat(effect.get(Trait.Y)).isEqualTo(6);
    }

    @Test
    void aPresetFitsTheWindowAndItsNumberOfParticles() {
        run("""
                local size = director:getWinSize()
                local snow, fire = cc.ParticleSnow:createWithTotalParticles(70), cc.ParticleFire:createWithTotalParticles(30)
                print(tolua.type(snow), snow:getEmissionRate(), snow:getPosVar().x == size.width / 2, snow:getPositionY() - size.height)
                print(math.floor(fire:getEmissionRate() + 0.5), fire:isBlendAdditive(), fire:getBlendFunc().src, fire:getPositionY())""");
        assertThat(printed).containsExactly("cc.ParticleSnow\t10.0\ttrue\t10.0", "10\ttrue\t770\t60.0");
    }

    @Test
    void aTableMakesASystemAndABatchHandsOnItsBlend() {
        run("""
                local plist = cc.FileUtils:getInstance():getValueMapFromFile("fx/sparks.plist")
                plist.textureFileName = "fx/spark.png"
                local sparks = cc.ParticleSystemQuad:create(plist)
                local batch = cc.ParticleBatchNode:createWithTexture(sparks:getTexture())
                scene:addChild(batch:addChild(sparks))
                batch:setBlendFunc(cc.blendFunc(gl.ONE, gl.ONE))
                print(sparks:getTotalParticles(), batch:getTexture():getPixelsWide(), sparks:getBatchNode() == batch)
                sparks:removeFromParent()
                scene:addChild(sparks, 0, 7)""");
        assertThat(printed).containsExactly("20\t32\ttrue");
        assertThat(tagged().getBlendMode()).isEqualTo(BlendMode.ADDITIVE);
    }

    @Test
    void aNewBlendFunctionDecidesWhetherColoursAreMultipliedByTheirAlpha() {
        run("sparks = cc.ParticleSmoke:create(); scene:addChild(sparks, 0, 7)");
        run("sparks:setBlendFunc(cc.blendFunc(gl.SRC_ALPHA, gl.ONE))");
        assertThat(tagged().getEffect().getAlphaMode()).isEqualTo(AlphaMode.STRAIGHT_COLOR);
        run("sparks:setBlendFunc(cc.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA))");
        assertThat(tagged().getEffect().getAlphaMode()).isEqualTo(AlphaMode.PREMULTIPLIED);
    }

    @Test
    void aMissingTextureIsAnErrorThatAnOldProjectIsForgiven() throws IOException {
        saveEffect("lost.plist", "gone.png");
        assertThat(errorOf("cc.ParticleSystemQuad:create('lost.plist')")).contains("lost.plist", "gone.png");
        forgive();
        assertThat(lua.eval("return cc.ParticleSystemQuad:create('lost.plist'):getTotalParticles()"))
                .isEqualTo(20L);
        assertThat(warnings).singleElement().asString().contains("gone.png");
        warnings.clear();
    }

    @Test
    void aGridAndATagGiveFrames() {
        save("fx/hero.json", """
                {"frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100},
                            {"filename": "b", "frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 300}],
                 "meta": {"image": "spark.png", "frameTags": [{"name": "walk", "from": 0, "to": 1, "direction": "pingpong"}]}}""");
        run("""
                local frames = cc.SpriteFrame:createGrid("fx/spark.png", 8, 6, 1, 2, 5)
                print(#frames, frames[5]:getRect().x, frames[5]:getRect().y)
                local once, loop = cc.Animation:createWithTag("fx/hero.json", "walk"), cc.Animation:createWithTag("fx/hero.json", "walk", true)
                print(once:getDuration(), loop:getDuration())
                hero = cc.Sprite:createWithSpriteFrame(frames[1])
                node:addChild(hero)
                hero:runAction(cc.Animate:create(loop))""");
        assertThat(printed).containsExactly("5\t11.0\t9.0", "0.5\t0.4");
        director.mainLoop(0.95);
        assertThat(lua.eval("return hero:getTextureRect().x")).isEqualTo(8.0);
        assertThat(errorOf("cc.Animation:createWithTag('fx/hero.json', 'run')"))
                .contains("no tag 'run'; its tags are walk");
    }

    private ParticleSystem tagged() {
        return (ParticleSystem) director.getRunningScene().getChildByTag(7);
    }

    private void saveEffect(String name, String texture) {
        save(
                name,
                Plist.toXml(Map.of(
                        "maxParticles",
                        20,
                        "particleLifespan",
                        1,
                        "duration",
                        0.5,
                        "sourcePositionx",
                        160,
                        "textureFileName",
                        texture)));
    }
}
