/** Tools that make the examples' pictures and sounds. They need only the JDK, and {@code oggenc} for music. */
package org.copra2d.examples.art;
