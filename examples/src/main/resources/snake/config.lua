CC_WINDOW_TITLE = "Noodle"
CC_DESIGN_RESOLUTION = { width = 840, height = 660, autoscale = "SHOW_ALL" }
