-- The classes of cocos2d-x 3 that Copra lacks. Each exists by name, since frameworks extend them as they load, and says
-- what it is when it is used. A class that a module has bound is left alone.

local host, env, cc = host, env, env.cc

-- What each is, and the names. A word that ends with a dot is the table of the names after it.
local LACKING = {
  ["Copra has no physics"] = [[cc. PhysicsWorld PhysicsBody PhysicsContact PhysicsContactPreSolve
    PhysicsContactPostSolve PhysicsShape{,Circle,Polygon,Box,EdgeSegment,EdgePolygon,EdgeBox,EdgeChain}
    EventListenerPhysicsContact{,WithBodies,WithShapes,WithGroup}
    PhysicsJoint{,Fixed,Limit,Pin,Distance,Spring,Groove,RotarySpring,RotaryLimit,Ratchet,Gear,Motor}]],
  ["Copra reads tile maps only through cc.TMXTiledMap"] = "cc. TMX{LayerInfo,MapInfo}",
  ["Copra has no such widget"] = [[cc. EditBox TextFieldTTF ScrollView TableView TableViewCell ProtectedNode
    Control{,Button,HuePicker,SaturationBrightnessPicker,ColourPicker,Potentiometer,Slider,Stepper,Switch}
    ccui. Widget Layout LayoutComponent {,Linear,Relative}LayoutParameter HBox VBox RelativeBox Button AbstractCheckButton
    CheckBox RadioButton RadioButtonGroup ImageView Text{,Atlas,BMFont,Field} LoadingBar ScrollView ListView PageView Slider
    Helper RichText RichElement{,Text,Image,CustomNode,NewLine} EditBox TabHeader TabControl]],
  ["Copra reads no files of Cocos Studio or CocosBuilder"] = [[cc. CSLoader CCBReader CCBProxy CCBAnimationManager
    ccs. GUIReader CustomGUIReader SceneReader ActionManagerEx ActionObject Action{,Move,Scale,Rotation,Fade,Tint}Frame
    Com{Attribute,Audio,Controller,Render,ExtensionData} Timeline ActionTimeline{,Cache,Data,Node} BoneNode SkeletonNode
    {,Visible,Texture,Rotation,Skew,RotationSkew,Position,Scale,AnchorPoint,InnerAction,Color,Alpha,Event,ZOrder}Frame
    {BlendFunc,Playable}Frame]],
  ["Copra has no skeletal animation"] = [[sp. Skeleton{,Renderer,Animation}
    ccs. Armature{,Animation,DataManager} Bone Skin Tween BatchNode DisplayManager
    {Base,Display,SpriteDisplay,ArmatureDisplay,ParticleDisplay,Bone,Armature,Frame,MovementBone,Movement}Data
    {Animation,Contour,Texture}Data]],
  ["Copra has no raw OpenGL, materials or filters"] = [[cc. ShaderCache GLNode RenderState Pass Technique
    Material DrawPrimitives FilteredSprite{,WithOne,WithMulti}]],
  ["Copra has no grid effects"] = [[cc. NodeGrid GridBase {,Tiled}Grid3D GridAction {,Tiled}Grid3DAction StopGrid ReuseGrid
    {Waves,FlipX,FlipY,Lens,Ripple,Shaky,PageTurn}3D Liquid Waves Twirl {Shaky,Shattered,Waves,Jump}Tiles3D
    {Shuffle,FadeOutTR,FadeOutBL,FadeOutUp,FadeOutDown,TurnOff}Tiles SplitRows SplitCols]],
  ["Copra has no 3D"] = [[cc. CameraBackground{,Depth,Color,SkyBox}Brush
    {Base,Direction,Point,Spot,Ambient}Light {Animation,Animate,Skeleton,Bundle,MotionStreak,ParticleSystem}3D
    PUParticleSystem3D Sprite3D{,Cache,Material} TextureCube AttachNode BillBoard Mesh Skybox Terrain AABB OBB Ray
    NavMesh{,Agent,Obstacle} PhysicsSprite3D Physics3D{Shape,Object,RigidBody,Component,World}
    Physics3D{,PointToPoint,Hinge,Slider,ConeTwist,6Dof}Constraint]],
  ["it is native code of a phone or of the game"] = ". LuaJavaBridge LuaObjcBridge cc. Native Store",
  ["Copra plays no video"] = "ccexp. VideoPlayer",
  ["Copra's Lua API does not have it"] = [[cc. Image Component ComponentLua Timer AsyncTaskPool Properties Configuration
    PolygonInfo AutoPolygon AtlasNode ActionTween Controller EventController EventListenerController ParticleData utils
    TransitionEaseScene ccexp. AudioProfile . CCArray CCDictionary CCString CCPoint CCSize CCRect ScriptHandlerMgr]],
}

-- Games make these as they load, so it is their use that is refused.
local NETWORK = {
  ["scripts have no network"] = [[cc. XMLHttpRequest WebSocket Downloader AssetsManager{,Ex} Manifest EventAssetsManagerEx
    EventListenerAssetsManagerEx Console HTTPRequest Network ccexp. WebView]],
}

-- By dotted name, what each is.
unsupported = {}

local function isFunctionName(key)
  return type(key) == "string" and string.find(key, "^%l") ~= nil
end

-- Has a table answer for every function that it lacks with one that says why.
function refusing(owner, prefix, why)
  return setmetatable(owner, { __index = function(_, key)
    return isFunctionName(key) and function()
      host.refuse(prefix .. key .. ": " .. why .. "; a script given to --with can stand in for it")
    end or nil
  end })
end

local function eachNewClass(groups, visit)
  for why, words in pairs(groups) do
    local space
    for word in string.gmatch(words, "%S+") do
      space = string.match(word, "^(%w*)%.$") or space
      local before, middles, after = string.match(word, "^(%w*){?([%w,]*)}?(%w*)$")
      for middle in string.gmatch(before and middles .. "," or "", "(%w*),") do
        local name = (space == "" and "" or space .. ".") .. before .. middle .. after
        if not engineClasses[name] then
          unsupported[name] = why
          local class = declare(name)
          if space == "" then
            env[name] = class
          end
          visit(class, name, why)
        end
      end
    end
  end
end

eachNewClass(LACKING, function(class, name, why)
  refusing(class, name .. ":", why)
end)

eachNewClass(NETWORK, function(class, name, why)
  refusing(class, name .. ":", why)
  function class.new()
    return setmetatable({}, { __index = class })
  end
end)

-- It saves the running scene in the next step, as big as the window is in points.
function cc.utils.captureScreen(_, callback, file)
  checkType(callback, "function", 1, "cc.utils:captureScreen")
  checkType(file, "string", 2, "cc.utils:captureScreen")
  local path = cc.FileUtils:isAbsolutePath(file) and file or cc.FileUtils:getWritablePath() .. file
  local entry
  entry = cc.Scheduler:scheduleScriptFunc(function()
    cc.Scheduler:unscheduleScriptEntry(entry)
    local size, scene = cc.Director:getWinSize(), cc.Director:getRunningScene()
    local picture = cc.RenderTexture:create(size.width, size.height)
    picture:beginWithClear(0, 0, 0, 1)
    if scene then
      scene:visit()
    end
    picture:endToLua()
    callback(picture:saveToFile(path, false), path)
  end, 0)
end

for name, why in pairs({
  ["cc.Scene.createWithPhysics"] = "Copra has no physics",
  ["cc.LuaLoadChunksFromZIP"] = "the file holds compiled or encrypted Lua, and only source text is loaded",
}) do
  local owner, key = string.match(name, "^(.*)%.(%w+)$")
  unsupported[name] = why
  rawset(engineClasses[owner] or cc, key, function() host.refuse(name .. ": " .. why) end)
end
