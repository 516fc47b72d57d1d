CC_DESIGN_RESOLUTION = { width = 64, height = 48 }
