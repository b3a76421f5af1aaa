import{a as D}from"./chunk-HOABAI3E.js";import"./chunk-TY4ZAUOK.js";import{a as C}from"./chunk-5EA3WBZQ.js";import{B as S,C as T,G as x,a as c,d as i,e as m,i as $,m as r,n as _,p as u,q as g,r as b,u as k,v as w,y as A}from"./chunk-RHHQJPDW.js";var K=(v,f,t)=>t.length?i`<h2>${r(v)}</h2>
<div class="box"><table aria-label=${r(v)}>
<thead><tr>${f.map(s=>i`<th>${r(s)}</th>`)}</tr></thead>
<tbody>${t.map(([s,...a])=>i`<tr><th scope="row">${s}</th>${a.map(n=>i`<td>${n}</td>`)}</tr>`)}</tbody>
</table></div>`:m,p=class extends k{constructor(){super(...arguments);this.popup=m;this.loadedAt=0;this.closePopup=()=>{this.popup=m}}willUpdate(){this.loadedAt!==this.session.receivedAt&&(this.loadedAt=this.session.receivedAt,this.load())}async load(){let{session:t}=this,s=await this.attempt(Promise.all([t.send("get_history"),this.setup??t.send("get_setup")]));s&&([this.history,this.setup]=s)}get isAdmin(){return this.session.viewer.role==="admin"}render(){if(!this.history)return b(this.error);let{games:t,teams:s,coop:a}=this.history,n=this.setup&&C(this.setup),h=(e,l)=>l?.find(o=>o.id===e)?.name??e??"–";return i`<div class="stack page">
${b(this.error)}
${K("team_records",["team","games","wins","best_score"],s.map(({name:e,games:l,wins:o,best_score:d})=>[u(e),l,o,d]))}
${K("coop_records",["pack","robot","best_score"],a.map(({pack:e,robot:l,best_score:o})=>[h(e,this.setup?.packs),h(l,n),o]))}
<div class="row spread">
<h2>${r("past_games")}</h2>
${t.length&&this.isAdmin?i`<button class="chip" @click=${()=>this.askToDelete(r("delete_all_confirm"))}>${r("delete_all")}</button>`:m}
</div>
${t.length?i`<ul class="tiles">${t.map(e=>this.tile(e))}</ul>`:i`<p>${r("no_games")}</p>`}
${this.popup}
</div>`}tile({id:t,ended:s,teams:a,winner:n,finished:h}){let e=a.map(o=>`${u(o.name)} ${o.score}`).join(" – ");return i`<li class="box row spread">
<button class="open grow" @click=${()=>{let o=i`<hey-robot-recap .session=${this.session} .gameId=${t}></hey-robot-recap>`;this.popup=S(e,o,this.closePopup)}}>
${a.map((o,d)=>{let y=`${u(o.name)} ${o.score}`;return i`<span class="t${d+1}"><i class="shape"></i> ${n===d+1?i`<mark>${y}</mark>`:y}</span>`})}
<small>${_(s)}${h?"":` · ${r("unfinished")}`}</small>
</button>
${this.isAdmin?A("trash",r("delete_named",{name:e}),()=>this.askToDelete(r("delete_confirm",{name:e}),t)):m}
</li>`}askToDelete(t,s){let a=async()=>{this.history=await this.attempt(this.session.send("delete_history",{game:s}))??this.history},{status:n,game_id:h}=this.game,e=n==="finished"&&x(this.game)&&(s??h)===h;this.popup=T(e?`${t} ${r("ends_series")}`:t,r("delete"),a,this.closePopup)}};p.styles=[w,D],c([$()],p.prototype,"history",2),c([$()],p.prototype,"setup",2),c([$()],p.prototype,"popup",2),p=c([g("hey-robot-history")],p);export{p as HistoryPage};
