-- `device`: the system that a game is told it runs on.

local cc = env.cc

local PLATFORMS = { WINDOWS = "windows", MAC = "mac", ANDROID = "android", IPHONE = "ios", IPAD = "ios" }

local LANGUAGES = {
  CHINESE = "cn", FRENCH = "fr", ITALIAN = "it", GERMAN = "gr", SPANISH = "sp", RUSSIAN = "ru",
  KOREAN = "kr", JAPANESE = "jp", HUNGARIAN = "hu", PORTUGUESE = "pt", ARABIC = "ar",
}

local function nameFor(code, prefix, names)
  for constant, name in pairs(names) do
    if cc[prefix .. constant] == code then
      return name
    end
  end
end

builtIn["cocos.framework.device"] = function()
  local application = cc.Application:getInstance()
  local platform = nameFor(application:getTargetPlatform(), "PLATFORM_OS_", PLATFORMS) or "unknown"
  local device = {
    platform = platform,
    model = "unknown",
    language = nameFor(application:getCurrentLanguage(), "LANGUAGE_", LANGUAGES) or "en",
    directorySeparator = platform == "windows" and "\\" or "/",
    pathSeparator = platform == "windows" and ";" or ":",
  }
  -- Asking may make the folder, which most games never need.
  return setmetatable(device, {
    __index = function(_, name)
      return name == "writablePath" and cc.FileUtils:getInstance():getWritablePath() or nil
    end,
  })
end
