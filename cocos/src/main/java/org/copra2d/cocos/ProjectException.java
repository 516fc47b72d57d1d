package org.copra2d.cocos;

/** Says why a folder cannot be started as a cocos2d-x project. The message names the file and the cause. */
public final class ProjectException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ProjectException(String message) {
        super(message);
    }
}
