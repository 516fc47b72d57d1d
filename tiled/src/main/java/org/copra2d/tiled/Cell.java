package org.copra2d.tiled;

/** A place on a map's grid, numbered as Tiled shows it: from 0, with columns from the left and rows from the top. */
public record Cell(int column, int row) {}
