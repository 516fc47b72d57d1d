package org.copra2d.scheduler;

/**
 * Where an entry stands in the order of a step.
 *
 * @param place its rank among ties in the whole scheduler, from 1, or 0 if it has never been attached
 * @param sinceCall the {@linkplain Ticks ticks} since its previous call, or its start
 * @param owed the calls that the step under way had yet to give it: above 1 only for a fixed update
 */
public record Turn(long place, long sinceCall, int owed) {}
