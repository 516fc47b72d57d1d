-- The names by which a project asks the engine for its scripts, and `cocos.init`, which loads them all.

local host, env = host, env

-- A project may bring a framework of any version, which must find the bare engine.
function start()
  env.release_print = env.print
end

-- By folder, the scripts that need no loading here: what they hold is there already, or is of a class that Copra lacks.
for folder, names in pairs({
  cocos2d = "deprecated DeprecatedOpenglEnum DrawPrimitives Opengl OpenglConstants",
  cocosbuilder = "DeprecatedCocosBuilderClass",
  cocosdenshion = "DeprecatedCocosDenshionClass DeprecatedCocosDenshionFunc",
  cocostudio = "DeprecatedCocoStudioClass DeprecatedCocoStudioFunc",
  extension = "DeprecatedExtensionClass DeprecatedExtensionEnum DeprecatedExtensionFunc",
  ["framework.extends"] = "UICheckBox UIEditBox UIListView UIPageView UIScrollView UISlider UITextField UIWidget",
  network = "DeprecatedNetworkClass DeprecatedNetworkEnum DeprecatedNetworkFunc",
  physics3d = "physics3d-constants",
  ui = "DeprecatedUIEnum DeprecatedUIFunc",
}) do
  for name in string.gmatch(names, "%S+") do
    builtIn["cocos." .. folder .. "." .. name] = function() end
  end
end

local function requireAll(names)
  for name in string.gmatch(names, "%S+") do
    env.require("cocos." .. name)
  end
end

builtIn["cocos.cocos2d.json"] = function()
  local loaded = env.package.loaded
  loaded.json = loaded.json or env.json
end

builtIn["cocos.cocos2d.bitExtend"] = function()
  local bit = env.bit
  for name, operation in pairs({ _and = bit.band, _or = bit.bor, _not = bit.bnot, _rshift = bit.rshift }) do
    bit[name] = function(...) return operation(...) & 0xFFFFFFFF end
  end
end

builtIn["cocos.cocosbuilder.CCBReaderLoad"] = function()
  rawset(env, "ccb", rawget(env, "ccb") or {})
end

builtIn["cocos.cocostudio.CocoStudio"] = function()
  requireAll("cocos2d.json cocostudio.StudioConstants")
end

local CONSTANTS = [[cocos2d.Cocos2d cocos2d.Cocos2dConstants ui.GuiConstants ui.experimentalUIConstants
  extension.ExtensionConstants network.NetworkConstants spine.SpineConstants ]]
local DEPRECATED = "cocos2d.DeprecatedCocos2dClass cocos2d.DeprecatedCocos2dEnum cocos2d.DeprecatedCocos2dFunc "

builtIn["cocos.init"] = function()
  requireAll(CONSTANTS .. DEPRECATED .. [[cocos2d.functions cocos2d.bitExtend cocosdenshion.AudioEngine
    cocostudio.CocoStudio cocosbuilder.CCBReaderLoad]])
  rawset(env, "__G__TRACKBACK__", function(problem)
    local report = describe(problem, host.place())
    report = string.find(report, "\nstack traceback:", 1, true) and report or report .. "\n" .. traceback(2)
    env.print(report)
    return report
  end)
  if env.CC_USE_FRAMEWORK then
    requireAll("framework.init")
  end
end

-- Up to 3.2 the scripts had no folders, and the engine ran most of them by itself. A game's first request for one
-- shows that it is that old.
local function startOldGame()
  env.require("extern")
  requireAll(CONSTANTS .. DEPRECATED .. "cocostudio.StudioConstants")
end

for name in string.gmatch([[Cocos2d Cocos2dConstants CocoStudio GuiConstants StudioConstants experimentalConstants Opengl
  OpenglConstants DrawPrimitives Deprecated DeprecatedClass DeprecatedEnum DeprecatedOpenglEnum]], "%S+") do
  builtIn[name] = startOldGame
end

for name, folder in pairs({ AudioEngine = "cocosdenshion", bitExtend = "cocos2d", CCBReaderLoad = "cocosbuilder" }) do
  builtIn[name] = function()
    startOldGame()
    requireAll(folder .. "." .. name)
    return rawget(env, name)
  end
end
