DEBUG = 0
CC_USE_FRAMEWORK = true
CC_DISABLE_GLOBAL = true

-- Half the window's size, so that a tap must be in the game's points to hit anything.
CC_DESIGN_RESOLUTION = { width = 480, height = 270, autoscale = "FIXED_HEIGHT" }
