import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.utils.Pool;
import com.jme3.audio.AudioNode;
import com.jme3.material.Material;
import com.jme3.renderer.Camera;
import com.jme3.shader.VarType;
import com.jme3.util.TempVars;

/** Setters that keep their argument, beside those that copy it. */
class Setters {
  void userObjectKept(Pool<Vector2> pool, Actor actor) {
    Vector2 point = pool.obtain();
    actor.setUserObject(point); // BUG: BorrowEscapes
    pool.free(point);
  }

  void userObjectDropped(Pool<Vector2> pool, Actor actor) {
    Vector2 point = pool.obtain();
    actor.setUserObject(point);
    actor.act(1);
    pool.free(point);
    actor.setUserObject(null);
  }

  void directionKept(AudioNode sound) {
    TempVars vars = TempVars.get();
    sound.setDirection(vars.vect1); // BUG: BorrowEscapes
    vars.release();
  }

  void velocityCopied(AudioNode sound) {
    TempVars vars = TempVars.get();
    sound.setVelocity(vars.vect1);
    vars.release();
  }

  void locationKept(Camera camera) {
    TempVars vars = TempVars.get();
    camera.setFrame(vars.vect1, vars.quat1); // BUG: BorrowEscapes
    vars.release();
  }

  void locationCopied(Camera camera) {
    TempVars vars = TempVars.get();
    camera.setLocation(vars.vect1);
    vars.release();
  }

  void parameterKept(Material material) {
    TempVars vars = TempVars.get();
    material.setParam("Wind", VarType.Vector3, vars.vect1); // BUG: BorrowEscapes
    vars.release();
  }
}
