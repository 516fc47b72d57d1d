-- The names of cocos2d-x 2, which version 3 still answers to. None replaces a name that is taken.

local env, cc = env, env.cc

local function offer(into, name, value)
  if rawget(into, name) == nil then
    rawset(into, name, value)
  end
end

-- Iterates over pairs that are written `old=new`.
local function renamed(names)
  return string.gmatch(names, "(%S+)=(%S+)")
end

local function camelCase(constant)
  return (string.gsub(string.lower("_" .. constant), "_(.)", string.upper))
end

-- CCSprite is cc.Sprite.
builtIn["cocos.cocos2d.DeprecatedCocos2dClass"] = function()
  for space in string.gmatch("cc ccs ccui", "%S+") do
    for name, class in pairs(env[space] or {}) do
      if type(class) == "table" and rawget(class, ".isclass") then
        offer(env, "CC" .. name, class)
      end
    end
  end
  for old, new in renamed([[CCCallFuncN=CallFunc CCNodeRGBA=Node CCLayerRGBA=Layer CCEGLView=GLView
    SimpleAudioEngine=SimpleAudioEngine XMLHttpRequest=XMLHttpRequest WebSocket=WebSocket]]) do
    offer(env, old, cc[new])
  end
  offer(cc, "NodeRGBA", cc.Node)
  offer(cc, "LayerRGBA", cc.Layer)
end

-- kCCTextAlignmentLeft is cc.TEXT_ALIGNMENT_LEFT.
builtIn["cocos.cocos2d.DeprecatedCocos2dEnum"] = function()
  for name, value in pairs(cc) do
    if type(value) == "number" then
      local format = string.match(name, "^TEXTURE2_D_PIXEL_FORMAT_(.*)")
      local old = format and "kCCTexture2DPixelFormat_" .. string.gsub(format, "_", "") or "kCC" .. camelCase(name)
      for new, former in renamed([[^kCCLanguage=kLanguage ^kCCPlatformOs=kTarget Mac$=MacOS Blackberry=BlackBerry Tmx=TMX
        Png=PNG Jpeg=JPEG DEFAULT=Default]]) do
        old = string.gsub(old, new, former)
      end
      offer(env, old, value)
    end
  end
end

local FUNCTIONS = [[ccp=p CCPointMake=p CCSizeMake=size CCRectMake=rect ccc3=c3b ccc4=c4b ccc4f=c4f vertex2=vertex2F
  vertex3=Vertex3F ccpMult=pMul ccpRPerp=RPerp ccpLength=pGetLength ccpDistance=pGetDistance ccpToAngle=pToAngleSelf
  ccpAngle=pGetAngle ccpAngleSigned=pGetAngle ccpClamp=pGetClampPoint ccpLineIntersect=pIsLineIntersect
  ccpSegmentIntersect=pIsSegmentIntersect ccpIntersectPoint=pGetIntersectPoint]]

local METHODS = {
  Animation = "addSpriteFrameWithFileName=addSpriteFrameWithFile",
  AnimationCache = "addAnimationsWithFile=addAnimations animationByName=getAnimation removeAnimationByName=removeAnimation",
  Layer = "setKeypadEnabled=setKeyboardEnabled isKeypadEnabled=isKeyboardEnabled",
  Menu = "createWithItem=create",
  MenuItemFont = "fontSize=getFontSize fontName=getFontName fontSizeObj=getFontSizeObj fontNameObj=getFontNameObj",
  MenuItemToggle = "selectedItem=getSelectedItem",
  Node = [[boundingBox=getBoundingBox numberOfRunningActions=getNumberOfRunningActions setZOrder=setLocalZOrder
    getZOrder=getLocalZOrder removeFromParentAndCleanup=removeFromParent setVertexZ=setPositionZ getVertexZ=getPositionZ]],
  ProgressTimer = "setReverseProgress=setReverseDirection",
  SimpleAudioEngine = "sharedEngine=getInstance playBackgroundMusic=playMusic",
  Sprite = "setFlipX=setFlippedX setFlipY=setFlippedY",
  SpriteFrameCache = "spriteFrameByName=getSpriteFrame addSpriteFramesWithFile=addSpriteFrames",
  TMXLayer = "tileAt=getTileAt tileGIDAt=getTileGIDAt positionAt=getPositionAt propertyNamed=getProperty",
  TMXObjectGroup = "objectNamed=getObject propertyNamed=getProperty",
  TMXTiledMap = [[layerNamed=getLayer objectGroupNamed=getObjectGroup propertyNamed=getProperty
    propertiesForGID=getPropertiesForGID]],
}

for service in string.gmatch("AnimationCache Application Director FileUtils SpriteFrameCache TextureCache UserDefault", "%S+") do
  METHODS[service] = string.gsub("sharedX=getInstance purgeSharedX=destroyInstance ", "X", service) .. (METHODS[service] or "")
end

-- ccpAdd is cc.pAdd, and CCDirector:sharedDirector() is cc.Director:getInstance().
builtIn["cocos.cocos2d.DeprecatedCocos2dFunc"] = function()
  for old, new in renamed(FUNCTIONS) do
    offer(env, old, cc[new])
  end
  for name, value in pairs(cc) do
    if string.find(name, "^p%u") then
      offer(env, "cc" .. name, value)
    end
  end
  offer(env, "ccpNeg", function(point) return cc.pMul(point, -1) end)
  offer(env, "ccpCompMult", function(a, b) return cc.p(a.x * b.x, a.y * b.y) end)
  offer(env, "ccc4FFromccc4B", function(color) return cc.c4f(color.r / 255, color.g / 255, color.b / 255, color.a / 255) end)
  offer(env, "ccc4FFromccc3B", function(color) return cc.c4f(color.r / 255, color.g / 255, color.b / 255, 1) end)

  for name, methods in pairs(METHODS) do
    local class = cc[name] or {}
    for old, new in renamed(methods) do
      offer(class, old, function(self, ...)
        self = self or class
        return self[new](self, ...)
      end)
    end
  end
end
