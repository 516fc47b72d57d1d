-- The constants of the classes that Copra lacks. Games read them while they load, whether or not they use the classes.

local env, cc = env, env.cc

-- Stores groups of constants: in a table of their own if the key ends with a dot, and otherwise after it as a prefix.
local function define(space, groups)
  rawset(env, space, rawget(env, space) or {})
  for key, names in pairs(groups) do
    local into = env[space]
    for name in string.gmatch(key, "([%w_]+)%.") do
      rawset(into, name, rawget(into, name) or {})
      into = into[name]
    end
    framework.export(into, enumerate({}, string.match(key, "[^.]*$"), names))
  end
end

builtIn["cocos.cocos2d.Cocos2d"] = function()
  function cc.PhysicsMaterial(density, restitution, friction)
    return { density = density, restitution = restitution, friction = friction }
  end
  cc.quaternion = cc.vec4
end

builtIn["cocos.cocos2d.Cocos2dConstants"] = function()
  cc.PHYSICSBODY_MATERIAL_DEFAULT = { density = 0.1, restitution = 0.5, friction = 0.5 }
  cc.PHYSICSSHAPE_MATERIAL_DEFAULT = { density = 0, restitution = 0.5, friction = 0.5 }
  define("cc", {
    [""] = "FLIPED_ALL=0xE0000000 FLIPPED_MASK=0x1FFFFFFF",
    VERTEX_ATTRIB_ = "POSITION COLOR TEX_COORD TEX_COORDS=2 MAX",
    ["Handler."] = [[GL_NODE_DRAW=20 SCROLLVIEW_SCROLL SCROLLVIEW_ZOOM TABLEVIEW_NUMS_OF_CELLS=29 HTTPREQUEST_STATE_CHANGE
      STUDIO_EVENT_LISTENER=34 ARMATURE_EVENT EVENT_SPINE=52]],
    ["Handler.CONTROL_"] = [[TOUCH_DOWN=7 TOUCH_DRAG_INSIDE TOUCH_DRAG_OUTSIDE TOUCH_DRAG_ENTER TOUCH_DRAG_EXIT TOUCH_UP_INSIDE
      TOUCH_UP_OUTSIDE TOUCH_UP_CANCEL VALUE_CHANGED]],
    ["Handler.WEBSOCKET_"] = "OPEN=16 MESSAGE CLOSE ERROR",
    ["Handler.TABLECELL_"] = "TOUCHED=23 HIGHLIGHT UNHIGHLIGHT WILL_RECYCLE SIZE_FOR_INDEX AT_INDEX",
    ["Handler.ASSETSMANAGER_"] = "PROGRESS=31 SUCCESS ERROR",
    ["Handler.EVENT_PHYSICS_CONTACT_"] = "BEGIN=53 PRESOLVE POSTSOLVE SEPARATE",
    ["Handler.EVENT_SPINE_ANIMATION_"] = "START=64 END COMPLETE EVENT",
    ["EventAssetsManagerEx.EventCode."] = [[ERROR_NO_LOCAL_MANIFEST ERROR_DOWNLOAD_MANIFEST ERROR_PARSE_MANIFEST
      NEW_VERSION_FOUND ALREADY_UP_TO_DATE UPDATE_PROGRESSION ASSET_UPDATED ERROR_UPDATING UPDATE_FINISHED UPDATE_FAILED
      ERROR_DECOMPRESS]],
  })
  -- Older versions spell it so.
  cc.Handler.EVENT_PHYSICS_CONTACT_SEPERATE = cc.Handler.EVENT_PHYSICS_CONTACT_SEPARATE
end

local MODULES = {}

MODULES["ui.GuiConstants"] = { "ccui", {
  ["BrightStyle."] = "none=-1 normal highlight",
  ["CheckBoxEventType."] = "selected unselected",
  ["LayoutBackGroundColorType."] = "none solid gradient",
  ["LayoutComponent.HorizontalEdge."] = "None Left Right Center",
  ["LayoutComponent.VerticalEdge."] = "None Bottom Top Center",
  ["LayoutParameterType."] = "none linear relative",
  ["LayoutType."] = "ABSOLUTE VERTICAL HORIZONTAL RELATIVE absolute=0 linearVertical linearHorizontal relative",
  ["LinearGravity."] = "none left top right bottom centerVertical centerHorizontal",
  ["ListViewDirection."] = "none vertical horizontal",
  ["ListViewEventType."] = "ONSELECTEDITEM_START ONSELECTEDITEM_END onsSelectedItem=0",
  ["ListViewGravity."] = "left right centerHorizontal top bottom centerVertical",
  ["ListViewMoveDirection."] = "none up down left right",
  ["LoadingBarDirection."] = "LEFT RIGHT",
  ["LoadingBarType."] = "LEFT RIGHT left=0 right",
  ["PVTouchDir.touch"] = "Left Right Up Down",
  ["PageViewDirection."] = "NONE VERTICAL HORIZONTAL BOTH",
  ["PageViewEventType."] = "turning",
  ["PositionType."] = "absolute percent",
  ["RadioButtonEventType."] = "selected unselected",
  ["RadioButtonGroupEventType."] = "select_changed",
  ["RelativeAlign."] = "alignNone centerInParent=5",
  ["RelativeAlign.alignParent"] = [[TopLeft=1 TopCenterHorizontal TopRight LeftCenterVertical RightCenterVertical=6 LeftBottom
    BottomCenterHorizontal RightBottom]],
  ["RelativeAlign.location"] = [[AboveLeftAlign=10 AboveCenter AboveRightAlign LeftOfTopAlign LeftOfCenter LeftOfBottomAlign
    RightOfTopAlign RightOfCenter RightOfBottomAlign BelowLeftAlign BelowCenter BelowRightAlign]],
  ["ScrollViewDir."] = "none vertical horizontal both",
  ["ScrollViewMoveDir."] = "none up down left right",
  ["ScrollviewEventType."] = [[scrollToTop scrollToBottom scrollToLeft scrollToRight scrolling bounceTop bounceBottom
    bounceLeft bounceRight containerMoved autoscrollEnded]],
  ["SizeType."] = "absolute percent",
  ["SliderEventType."] = "percentChanged slideBallDown slideBallUp slideBallCancel",
  ["TextFiledEventType."] = "attach_with_ime detach_with_ime insert_text delete_backward",
  ["TextType."] = "SYSTEM TTF",
  ["TextureResType."] = "localType plistType",
  ["TouchEventType."] = "began moved ended canceled",
} }

MODULES["ui.experimentalUIConstants"] = { "ccexp", { ["VideoPlayerEvent."] = "PLAYING PAUSED STOPPED COMPLETED" } }

MODULES["cocostudio.StudioConstants"] = { "ccs", {
  ["MovementEventType."] = "start complete loopComplete",
  ["InnerActionType."] = "LoopAction NoLoopAction SingleFrame",
} }

MODULES["extension.ExtensionConstants"] = { "cc", {
  [""] = "SCROLLVIEW_SCRIPT_SCROLL SCROLLVIEW_SCRIPT_ZOOM NUMBER_OF_CELLS_IN_TABLEVIEW=8",
  ASSETSMANAGER_ = "CREATE_FILE NETWORK NO_NEW_VERSION UNCOMPRESS PROTOCOL_PROGRESS=0 PROTOCOL_SUCCESS PROTOCOL_ERROR",
  CONTROL_EVENTTYPE_ = [[TOUCH_DOWN=1 DRAG_INSIDE DRAG_OUTSIDE=4 DRAG_ENTER=8 DRAG_EXIT=16 TOUCH_UP_INSIDE=32
    TOUCH_UP_OUTSIDE=64 TOUCH_CANCEL=128 VALUE_CHANGED=256]],
  CONTROL_STATE_ = "NORMAL=1 HIGH_LIGHTED DISABLED=4 SELECTED=8",
  CONTROL_STEPPER_PART_ = "MINUS PLUS NONE",
  EDITBOX_INPUT_FLAG_ = "PASSWORD SENSITIVE INITIAL_CAPS_WORD INITIAL_CAPS_SENTENCE INITIAL_CAPS_ALL_CHARACTERS",
  EDITBOX_INPUT_MODE_ = "ANY EMAILADDR NUMERIC PHONENUMBER URL DECIMAL SINGLELINE",
  KEYBOARD_RETURNTYPE_ = "DEFAULT DONE SEND SEARCH GO",
  SCROLLVIEW_DIRECTION_ = "NONE=-1 HORIZONTAL VERTICAL BOTH",
  TABLECELL_ = "TOUCHED=2 HIGH_LIGHT UNHIGH_LIGHT WILL_RECYCLE SIZE_FOR_INDEX SIZE_AT_INDEX",
  TABLEVIEW_FILL_ = "TOPDOWN BOTTOMUP",
} }

MODULES["network.NetworkConstants"] = { "cc", {
  WEBSOCKET_ = "OPEN MESSAGE CLOSE ERROR STATE_CONNECTING=0 STATE_OPEN STATE_CLOSING STATE_CLOSED",
  XMLHTTPREQUEST_RESPONSE_ = "STRING ARRAY_BUFFER BLOB DOCUMENT JSON",
} }

MODULES["spine.SpineConstants"] = { "sp", { ["EventType.ANIMATION_"] = "START INTERRUPT END COMPLETE DISPOSE EVENT" } }

MODULES["3d.3dConstants"] = { "cc", {
  ["Animate3DQuality.QUALITY_"] = "NONE LOW HIGH",
  ["Terrain.CrackFixedType."] = "SKIRT INCREASE_LOWER",
} }

MODULES["controller.ControllerConstants"] = { "cc", {
  ["ControllerKey."] = "AXIS_LEFT_TRIGGER=1017 AXIS_RIGHT_TRIGGER KEY_MAX=1024",
  ["ControllerKey.JOYSTICK_"] = "LEFT_X=1000 LEFT_Y RIGHT_X RIGHT_Y",
  ["ControllerKey.BUTTON_"] = [[A=1004 B C X Y Z DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT DPAD_CENTER LEFT_SHOULDER
    RIGHT_SHOULDER LEFT_THUMBSTICK=1019 RIGHT_THUMBSTICK START SELECT PAUSE]],
} }

for name, module in pairs(MODULES) do
  builtIn["cocos." .. name] = function() define(module[1], module[2]) end
end
