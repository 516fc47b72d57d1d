package org.copra2d.jvm;

import java.util.HashMap;
import java.util.Map;
import org.copra2d.file.Folder;
import org.copra2d.file.WritableFolder;
import org.copra2d.internal.jvm.ApplicationFolder;
import org.copra2d.internal.jvm.AssetFolder;
import org.copra2d.platform.BackgroundWork;
import org.copra2d.platform.Platform;

/** A base for back ends on a Java virtual machine, which has the services that need no window. */
public abstract class JvmPlatform implements Platform {
    private final Folder assetFolder = new AssetFolder();
    private final BackgroundWork background = new Threads();
    private final Map<String, WritableFolder> writableFolders = new HashMap<>();

    /** Makes a platform that finds assets on the calling thread's class path. */
    protected JvmPlatform() {}

    /** Tells whether what a game saves goes to the disk. Unless a subclass says so, it is thrown away at the end. */
    protected boolean keepsSavedData() {
        return false;
    }

    @Override
    public Folder assetFolder() {
        return assetFolder;
    }

    @Override
    public BackgroundWork background() {
        return background;
    }

    @Override
    public WritableFolder writableFolder(String application) {
        return writableFolders.computeIfAbsent(
                ApplicationFolder.checkName(application),
                name -> keepsSavedData() ? Folders.forApplication(name) : WritableFolder.inMemory());
    }
}
