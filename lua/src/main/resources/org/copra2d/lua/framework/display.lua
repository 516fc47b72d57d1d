-- The part of `display` that makes scenes, layers, sprites and animations.

local host, env, cc, display = host, env, env.cc, framework.display

local function director() return cc.Director:getInstance() end
local function textures() return director():getTextureCache() end
local function frames() return cc.SpriteFrameCache:getInstance() end
local function animations() return cc.AnimationCache:getInstance() end

-- Scenes

local TRANSITIONS = [[CrossFade Fade FadeBL FadeDown FadeTR FadeUp FlipAngular FlipX FlipY JumpZoom MoveInB MoveInL MoveInR
  MoveInT PageTurn RotoZoom ShrinkGrow SlideInB SlideInL SlideInR SlideInT SplitCols SplitRows TurnOffTiles ZoomFlipAngular
  ZoomFlipX ZoomFlipY]]

-- By name, each transition's class and the default of its third argument.
local function listTransitions()
  local left, up = cc.TRANSITION_ORIENTATION_LEFT_OVER, cc.TRANSITION_ORIENTATION_UP_OVER
  local defaults = {
    Fade = cc.c3b(0, 0, 0), PageTurn = false, FlipAngular = left, FlipX = left, ZoomFlipX = left, FlipY = up, ZoomFlipY = up,
  }
  local transitions = {}
  for name in string.gmatch(TRANSITIONS, "%S+") do
    local class = cc["Transition" .. name]
    transitions[string.upper(name)] = class and { class, defaults[name] }
  end
  return transitions
end

local function anyTransition()
  local names = {}
  for name in pairs(display.SCENE_TRANSITIONS) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names[env.math.random(#names)]
end

function display.wrapScene(scene, transition, seconds, more)
  local name = string.upper(tostring(transition))
  local found = display.SCENE_TRANSITIONS[name == "RANDOM" and anyTransition() or name]
  if not found then
    host.refuse("there is no transition '" .. tostring(transition) .. "': display.SCENE_TRANSITIONS has the names")
  end
  return found[1]:create(seconds or 0.2, scene, table.unpack({ more or found[2] }))
end

local scenesMade = 0

function display.newScene(name, options)
  options, scenesMade = options or {}, scenesMade + 1
  local scene = options.physics and cc.Scene:createWithPhysics() or cc.Scene:create()
  scene.name_ = tostring(name or "<unknown-scene>") .. ":" .. scenesMade
  return options.transition and display.wrapScene(scene, options.transition, options.time, options.more) or scene
end

function display.runScene(scene, transition, ...)
  director():replaceScene(transition and director():getRunningScene() and display.wrapScene(scene, transition, ...) or scene)
end

function display.getRunningScene() return director():getRunningScene() end

-- Nodes and layers

function display.newNode() return cc.Node:create() end

function display.newLayer(color, second, third)
  if color == nil or checkType(color, "table", 1, "display.newLayer").width then
    local layer, size = cc.Layer:create(), color or second
    if size then
      layer:setContentSize(size)
    end
    return layer
  end
  color = cc.convertColor(color, "4b")
  if type(second) == "table" and second.r then
    return cc.LayerGradient:create(color, cc.convertColor(second, "4b"), table.unpack({ third }))
  elseif type(second) == "table" then
    return cc.LayerColor:create(color, second.width, second.height)
  end
  return second and cc.LayerColor:create(color, second, third) or cc.LayerColor:create(color)
end

-- Pictures

display.TEXTURES_PIXEL_FORMAT = {}

function display.setTexturePixelFormat(file, format)
  display.TEXTURES_PIXEL_FORMAT[file] = format
end

-- Calls an object's method, which loads a picture, in the pixel format that has been chosen for that.
local function inFormatOf(picture, object, method, ...)
  local format = display.TEXTURES_PIXEL_FORMAT[picture]
  if format then
    cc.Texture2D:setDefaultAlphaPixelFormat(format)
  end
  local result = object[method](object, ...)
  if format then
    cc.Texture2D:setDefaultAlphaPixelFormat(cc.TEXTURE2_D_PIXEL_FORMAT_BGR_A8888)
  end
  return result
end

function display.loadImage(file, callback)
  if not callback then
    return textures():addImage(file)
  end
  textures():addImageAsync(file, callback)
end

function display.getImage(file) return textures():getTextureForKey(file) end
function display.removeImage(file) textures():removeTextureForKey(file) end

-- Sprite frames

function display.loadSpriteFrames(sheet, picture, callback)
  if not callback then
    inFormatOf(picture, frames(), "addSpriteFrames", sheet, table.unpack({ picture }))
    return
  end
  inFormatOf(picture, textures(), "addImageAsync", picture, function()
    frames():addSpriteFrames(sheet, picture)
    callback(sheet, picture)
  end)
end

function display.removeSpriteFrames(sheet, picture)
  frames():removeSpriteFramesFromFile(sheet)
  if picture then
    display.removeImage(picture)
  end
end

function display.removeSpriteFrame(name) frames():removeSpriteFrameByName(name) end

function display.removeUnusedSpriteFrames()
  frames():removeUnusedSpriteFrames()
  textures():removeUnusedTextures()
end

local function frameNamed(name)
  return frames():getSpriteFrame(name) or host.refuse("there is no sprite frame '" .. name .. "': load its sheet first")
end

function display.newSpriteFrame(source, ...)
  if type(source) == "string" then
    return frameNamed(string.match(source, "^#?(.*)"))
  end
  check(inherits(source, cc.Texture2D), source, "a frame's name or cc.Texture2D", 1, "display.newSpriteFrame")
  return cc.SpriteFrame:createWithTexture(source, ...)
end

function display.newFrames(pattern, first, count, reversed)
  local list = {}
  for index = 1, checkType(tonumber(count) or count, "number", 3, "display.newFrames") do
    list[index] = frameNamed(env.string.format(pattern, first + (reversed and count - index or index - 1)))
  end
  return list
end

-- Sprites

local function makeSprite(source, options)
  local sliced = options.scale9 or options.capInsets
  local class = sliced and env.ccui.Scale9Sprite or cc.Sprite
  local insets = sliced and (options.capInsets or cc.rect(0, 0, 0, 0)) or nil
  if not source then
    return class:create()
  elseif inherits(source, cc.Texture2D) then
    return class:createWithTexture(source)
  elseif inherits(source, cc.SpriteFrame) then
    return class:createWithSpriteFrame(source, table.unpack({ insets }))
  end
  check(type(source) == "string", source, "a name, cc.SpriteFrame or cc.Texture2D", 1, "display.newSprite")
  if string.sub(source, 1, 1) == "#" then
    return class:createWithSpriteFrameName(string.sub(source, 2), table.unpack({ insets }))
  elseif sliced then
    return inFormatOf(source, class, "create", source, options.rect or cc.rect(0, 0, 0, 0), insets)
  end
  return inFormatOf(source, class, "create", source)
end

local NO_OPTIONS = {}

function display.newSprite(source, x, y, options)
  if type(x) == "table" then
    x, y, options = x.x, x.y, x.x and (options or y) or not x.x and x
  end
  options = options or NO_OPTIONS
  local sprite = makeSprite(source, options) or host.refuse("display.newSprite cannot load '" .. tostring(source) .. "'")
  if x and y then
    sprite:setPosition(x, y)
  elseif x or y then
    framework.overlook("display.newSprite: a position needs both x and y")
  end
  if options.size then
    sprite:setContentSize(options.size)
  end
  return sprite
end

-- Animations

-- Takes a list of frames, or the arguments of newFrames, and then the seconds that each frame is shown.
function display.newAnimation(list, ...)
  local seconds = ...
  if type(list) == "string" then
    local first, count, fourth, fifth = ...
    local hasOrder = select("#", ...) > 3 or type(fourth) == "boolean"
    list = display.newFrames(list, first, count, hasOrder and fourth)
    seconds = fifth or not hasOrder and fourth
  end
  check(type(list) == "table" and list[1], list, "a list of frames or a pattern", 1, "display.newAnimation")
  return cc.Animation:createWithSpriteFrames(list, seconds or 1 / #list), cc.Sprite:createWithSpriteFrame(list[1])
end

function display.setAnimationCache(name, animation) animations():addAnimation(animation, name) end
function display.getAnimationCache(name) return animations():getAnimation(name) end
function display.removeAnimationCache(name) animations():removeAnimation(name) end

explainGaps(display, "Copra's Lua API has no display.%s")

builtIn["cocos.framework.display"] = function()
  display.SCENE_TRANSITIONS = listTransitions()
  if type(env.CC_DESIGN_RESOLUTION) == "table" then
    display.setAutoScale(env.CC_DESIGN_RESOLUTION)
  else
    framework.measureScreen()
  end
  return display
end
