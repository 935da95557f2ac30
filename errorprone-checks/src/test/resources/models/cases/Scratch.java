import com.jme3.bounding.*;
import com.jme3.material.Material;
import com.jme3.math.*;
import com.jme3.renderer.Camera;
import com.jme3.scene.Spatial;
import com.jme3.util.TempVars;
import java.util.*;

class Scratch {
  Vector3f kept;
  final Vector3f own = new Vector3f();
  final List<Vector3f> path = new ArrayList<>();

  Vector3f localChainReturned(Vector3f a, Vector3f b) {
    TempVars vars = TempVars.get();
    Vector3f direction = vars.vect1.set(b).subtractLocal(a).normalizeLocal();
    vars.release();
    return direction; // BUG: BorrowEscapes|UseAfterReclaim
  }

  Vector3f copyingChainReturned(Vector3f a, Vector3f b) {
    TempVars vars = TempVars.get();
    Vector3f direction = vars.vect1.set(b).subtract(a).normalizeLocal();
    Vector3f other = vars.vect2.set(b).clone();
    kept = a.mult(vars.vect1);
    path.add(vars.vect1.normalize());
    path.add(new Vector3f(vars.vect1));
    path.add(own.set(vars.vect1).interpolateLocal(vars.vect1, vars.vect2, 1));
    path.add(own.scaleAdd(2, vars.vect1, vars.vect2));
    vars.release();
    return direction.addLocal(other);
  }

  Vector3f storeReturned(Quaternion turn, Vector3f v) {
    TempVars vars = TempVars.get();
    try {
      return turn.mult(v, vars.vect1); // BUG: BorrowEscapes
    } finally {
      vars.release();
    }
  }

  Vector3f callersStoreReturned(Vector3f v, Vector3f store) {
    TempVars vars = TempVars.get();
    try {
      kept = vars.quat1.mult(vars.vect2, null);
      return vars.quat1.mult(vars.vect1.set(v), store);
    } finally {
      vars.release();
    }
  }

  Vector3f rotatedInPlace(Vector3f v) {
    TempVars vars = TempVars.get();
    Vector3f same = vars.quat1.fromAngles(0, 1, 0).multLocal(v);
    vars.release();
    return same;
  }

  float scratchRotatedInPlace(Quaternion turn) {
    TempVars vars = TempVars.get();
    Vector3f same = turn.multLocal(vars.vect1);
    vars.release();
    return same.y; // BUG: UseAfterReclaim
  }

  void cameraStoreKept(Camera camera) {
    TempVars vars = TempVars.get();
    kept = camera.getDirection(vars.vect1); // BUG: BorrowEscapes
    vars.release();
  }

  void spatialStoreListed(Spatial spatial) {
    TempVars vars = TempVars.get();
    path.add(spatial.localToWorld(own, vars.vect1)); // BUG: BorrowEscapes
    vars.release();
  }

  void settersThatCopy(Spatial spatial, Camera camera, Transform transform, BoundingBox box) {
    TempVars vars = TempVars.get();
    spatial.setLocalTranslation(vars.vect1);
    spatial.setLocalRotation(vars.quat1);
    camera.setLocation(vars.vect2);
    transform.setTranslation(vars.vect1).setRotation(vars.quat1);
    box.setCenter(vars.vect3);
    kept = FastMath.interpolateLinear(0.5f, vars.vect1, vars.vect2);
    path.add(vars.plane.getClosestPoint(vars.vect1));
    vars.release();
  }

  void setterThatKeeps(Material material) {
    TempVars vars = TempVars.get();
    material.setColor("Color", vars.color.set(1, 0, 0, 1)); // BUG: BorrowEscapes
    vars.release();
  }

  void setterGivenACopy(Material material) {
    TempVars vars = TempVars.get();
    material.setColor("Color", vars.color.clone());
    vars.release();
  }

  Vector3f cornerReturned() {
    TempVars vars = TempVars.get();
    Vector3f corner = vars.tri[1];
    vars.release();
    return corner; // BUG: BorrowEscapes|UseAfterReclaim
  }

  Vector3f partReturned() {
    TempVars vars = TempVars.get();
    Vector3f part = vars.triangle.get1();
    vars.release();
    return part; // BUG: BorrowEscapes|UseAfterReclaim
  }

  Vector3f partCopiedOut(Vector3f store) {
    TempVars vars = TempVars.get();
    Vector3f centre = vars.bbox.getCenter(store);
    vars.release();
    return centre;
  }

  Spatial callersObjectTakenFromScratchArray(Spatial spatial) {
    TempVars vars = TempVars.get();
    vars.spatialStack[0] = spatial;
    Spatial top = vars.spatialStack[0];
    vars.release();
    return top;
  }

  Object collisionTakenFromScratchResults() {
    TempVars vars = TempVars.get();
    Object closest = vars.collisionResults.getClosestCollision();
    vars.release();
    return closest;
  }

  float[] arrayReturned(Matrix4f matrix) {
    TempVars vars = TempVars.get();
    float[] values = vars.matrixWrite;
    matrix.fillFloatArray(values, true);
    vars.release();
    return values; // BUG: BorrowEscapes|UseAfterReclaim
  }

  float[] arrayCopied(boolean how) {
    TempVars vars = TempVars.get();
    float[] values = how ? vars.matrixWrite.clone() : Arrays.copyOf(vars.matrixWrite, 16);
    System.arraycopy(vars.fWdU, 0, values, 0, 3);
    vars.release();
    return values;
  }

  void releasedTwice() {
    TempVars vars = TempVars.get();
    vars.release();
    vars.release(); // BUG: UseAfterReclaim
  }

  float innerReleasedOuterStillLive() {
    TempVars outer = TempVars.get();
    Vector3f v = outer.vect1;
    TempVars inner = TempVars.get();
    v.set(inner.vect1);
    inner.release();
    float length = v.length();
    outer.release();
    return length;
  }

  void enqueued(com.jme3.app.Application app, Spatial spatial) {
    TempVars vars = TempVars.get();
    Vector3f place = vars.vect1;
    app.enqueue(() -> spatial.setLocalTranslation(place)); // BUG: BorrowEscapes
    vars.release();
  }

  void contactPointKept(com.jme3.collision.CollisionResults results) {
    TempVars vars = TempVars.get();
    results.addCollision(new com.jme3.collision.CollisionResult(vars.vect1, 1)); // BUG: BorrowEscapes
    vars.release();
  }

  void contactPointCopied(com.jme3.collision.CollisionResults results) {
    TempVars vars = TempVars.get();
    results.addCollision(new com.jme3.collision.CollisionResult(vars.vect1.clone(), 1));
    vars.release();
  }

  void releasedInTheOrderTaken() {
    TempVars outer = TempVars.get();
    TempVars inner = TempVars.get();
    outer.release(); // BUG: AllocatorProtocol
    inner.release();
  }

  void releasedInReverse(Runnable work) {
    TempVars outer = TempVars.get();
    try {
      TempVars inner = TempVars.get();
      work.run();
      inner.release();
    } finally {
      outer.release();
    }
  }
}
